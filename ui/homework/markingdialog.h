#pragma once

#include "controls/appearance.h"
#include "homework/markingsession.h"
#include "marking/markingreport.h"

#include <QDialog>
#include <QFileDialog>

class QLabel;
class QMimeData;
class QStackedWidget;

namespace nqueens {

class MarkingDetail;
class MarkingTable;
class MarkingTask;
class ProgressStrip;

// From a class's download to a grade sheet and feedback. Its three pages ask for the work, ask for
// the task, and show the marks.
class MarkingDialog final : public QDialog
{
    Q_OBJECT

public:
    MarkingDialog(const Playback &playback, const Appearance &appearance, QWidget *parent);
    ~MarkingDialog() override;

    const Gradebook &book() const { return m_session.book(); }
    void add(const QMimeData &offered);
    bool isSaving() const { return m_saving.isRunning(); }

protected:
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *makeWelcome();
    QWidget *makeQuestion();
    QWidget *makeMarks();
    QLayout *makeButtons();
    void askForWork(QFileDialog::FileMode mode);
    void showClass();
    void offerSaving();
    void showSummary();
    void paintShares(QPainter &painter, const QRectF &area) const;
    void save(const QString &title, const QString &name,
              const std::function<void(const Gradebook &, const QString &, const Task &)> &write);

    const Playback &m_playback;
    const Appearance &m_appearance;
    MarkingSession m_session;
    MarkingTask *m_task;
    QStackedWidget *m_pages;
    MarkingTable *m_table;
    MarkingDetail *m_detail;
    QLabel *m_totals;
    QWidget *m_shares;
    QLabel *m_mistakes;
    ProgressStrip *m_strip;
    QList<QWidget *> m_needClass;
    QList<QWidget *> m_needMarks;
    QStringList m_savedFiles;
    Job m_saving;
};

} // namespace nqueens
