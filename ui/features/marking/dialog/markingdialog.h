#pragma once

#include "backtracking/playback.h"
#include "features/marking/dialog/markingsession.h"
#include "widgets/appearance.h"

#include <QDialog>
#include <QFileDialog>

class QLabel;
class QMimeData;
class QStackedWidget;
class QToolButton;

namespace nqueens {

class GradeOutput;
class MarkingDetail;
class MarkingKinds;
class MarkingTable;
class MarkingTask;
class ProgressStrip;

// From a class's download to a grade sheet and feedback. Its pages ask for the work, ask for the
// task, show the marks, and list the lines that are left over.
class MarkingDialog final : public QDialog
{
    Q_OBJECT

public:
    MarkingDialog(const Playback &playback, const Appearance &appearance, QWidget *parent);
    ~MarkingDialog() override;

    const Gradebook &book() const { return m_session.book(); }
    void add(const QMimeData &offered);
    bool isSaving() const;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *makeWelcome();
    QWidget *makeQuestion();
    QWidget *makeMarks();
    QLayout *makeButtons();
    void askForWork(QFileDialog::FileMode mode);
    void showClass();
    void showQuestion();
    void showSummary();
    void paintShares(QPainter &painter, const QRectF &area) const;

    const Playback &m_playback;
    const Appearance &m_appearance;
    MarkingSession m_session;
    MarkingTask *m_task;
    QStackedWidget *m_pages;
    MarkingTable *m_table;
    MarkingDetail *m_detail;
    MarkingKinds *m_kinds;
    QLabel *m_totals;
    QWidget *m_shares;
    QLabel *m_mistakes;
    ProgressStrip *m_strip;
    QLabel *m_trouble;
    GradeOutput *m_output;
    QLabel *m_names = nullptr;
    QToolButton *m_continue = nullptr;
    QLabel *m_unchanged = nullptr;
    QToolButton *m_next = nullptr;
    QToolButton *m_showKinds = nullptr;
    QToolButton *m_undo = nullptr;
    QToolButton *m_redo = nullptr;
    QToolButton *m_clear = nullptr;
    QTimer m_watch; // for what another window saves
};

} // namespace nqueens
