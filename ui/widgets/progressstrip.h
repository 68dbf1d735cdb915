#pragma once

#include "core/job.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace nqueens {

// One line that tells of long work, with a button to cancel it, or of its outcome.
class ProgressStrip final : public QWidget
{
    Q_OBJECT

public:
    explicit ProgressStrip(QWidget *parent = nullptr);

    // Without a fraction there is no bar.
    void showProgress(const QString &text, std::optional<double> fraction);
    void showProgress(const QString &activity, const Job &job);
    void showMessage(const QString &text);
    // With a button that opens this file or folder, if there is one.
    void showResult(const QString &text, const QString &path);
    // For work that ends when its reason is taken away.
    void setCancellable(bool cancellable);
    bool isShowingProgress() const;
    QString text() const;

signals:
    void cancelled();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void openResult();

    QString m_result;
    QLabel *m_text;
    QProgressBar *m_bar;
    QToolButton *m_cancel;
    QToolButton *m_open;
    QToolButton *m_dismiss;
};

} // namespace nqueens
