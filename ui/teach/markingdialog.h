#pragma once

#include "marking.h"
#include "shell/appearance.h"

#include <QDialog>

class QCheckBox;
class QMimeData;
class QSpinBox;
class QTreeWidget;

namespace nqueens {

class MarkingDetail;
class ProgressStrip;

// Marks pasted text, files and folders, and shows a verdict for each.
class MarkingDialog final : public QDialog
{
    Q_OBJECT

public:
    MarkingDialog(const Playback &playback, const Appearance &appearance, QWidget *parent);

    const QList<Marking> &markings() const { return m_markings; }
    void add(const QMimeData &offered);
    void exportTable(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addPaths(const QStringList &paths);
    MarkingRules rules() const;
    void markAll();
    void showMarkings(const QList<Marking> &markings);

    const Playback &m_playback;
    QStringList m_paths;
    QStringList m_texts;
    QList<Marking> m_markings;
    std::optional<Puzzle> m_markedPuzzle;
    QSpinBox *m_size;
    QCheckBox *m_demandsAll;
    QCheckBox *m_usesPuzzle;
    QTreeWidget *m_table;
    MarkingDetail *m_detail;
    ProgressStrip *m_strip;
    Job m_marking;
    Job m_saving;
};

} // namespace nqueens
