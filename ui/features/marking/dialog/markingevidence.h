#pragma once

#include "core/job.h"
#include "features/marking/excerpt.h"
#include "features/marking/gradebook.h"
#include "widgets/appearance.h"

#include <QTemporaryDir>
#include <QWidget>

class QComboBox;
class QScrollArea;
class QToolButton;

namespace nqueens {

class MarkingText;

// A student's own files, beside the boards that were read in them.
class MarkingEvidence final : public QWidget
{
    Q_OBJECT

public:
    explicit MarkingEvidence(const Appearance &appearance);

    // The files are read again from the sources, since a class's texts would not fit in memory.
    void setStudent(const ClassSources &sources, const Grade &grade, const Gradebook &book);

signals:
    void failed(const QString &message);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showExcerpts(const QList<Excerpt> &excerpts);
    void showFile();
    void openDocument();
    int columns() const;
    int boardWidth() const;
    void layOutBoards();
    void paintBoards(QPainter &painter) const;

    const Appearance &m_appearance;
    Marking m_marking;
    MarkingRules m_rules;
    QList<Excerpt> m_excerpts;
    QComboBox *m_file;
    QToolButton *m_open;
    MarkingText *m_text;
    QScrollArea *m_boards;
    std::optional<QTemporaryDir> m_copies; // of the documents that were opened
    int m_copyCount = 0;
    Job m_reading;
    Job m_copying;
};

} // namespace nqueens
