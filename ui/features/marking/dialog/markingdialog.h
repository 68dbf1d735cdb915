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
    bool isSaving() const { return m_saving.isRunning(); }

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
    void offerSaving();
    void fillSheet(const QString &path);
    void warnFirst(const QStringList &warnings, const std::function<void()> &proceed);
    void showSummary();
    void paintShares(QPainter &painter, const QRectF &area) const;
    void save(const QString &title, const QString &name,
              const std::function<void(const Gradebook &, const QString &, const Task &)> &write,
              std::optional<double> fullPoints = {});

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
    QLabel *m_names = nullptr;
    QToolButton *m_continue = nullptr;
    QLabel *m_unchanged = nullptr;
    QToolButton *m_next = nullptr;
    QToolButton *m_showKinds = nullptr;
    QToolButton *m_undo = nullptr;
    QToolButton *m_redo = nullptr;
    QList<QWidget *> m_needClass;
    QList<QWidget *> m_needMarks;
    QStringList m_savedFiles;
    QTimer m_watch; // for what another window saves
    Job m_saving;
};

} // namespace nqueens
