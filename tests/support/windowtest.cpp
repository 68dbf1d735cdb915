#include "support/windowtest.h"

#include "features/search/searchview.h"
#include "features/search/statuspanel.h"
#include "widgets/counterstrip.h"
#include "widgets/exporter.h"
#include "widgets/progressstrip.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>
#include <QWindow>

namespace nqueens::test {

void WindowTest::init()
{
    m_folder = std::make_unique<QTemporaryDir>();
    QCoreApplication::setOrganizationName("nqueens-test");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    QDesktopServices::setUrlHandler("file", this, "recordUrl");
    openWindow();
}

void WindowTest::cleanup()
{
    QDesktopServices::unsetUrlHandler("file");
    m_window.reset();
    m_stage.reset();
}

void WindowTest::openWindow()
{
    m_stage = std::make_unique<LessonStage>();
    m_window = std::make_unique<MainWindow>(*m_stage);
    m_window->show();
    m_window->activateWindow();
    // It may open with a question.
    QVERIFY(waitFor([this] {
        return QApplication::activeWindow() == m_window.get()
               || QApplication::activeModalWidget() != nullptr;
    }));
}

void WindowTest::closeWindow()
{
    QVERIFY(m_window->close());
    m_window.reset();
    m_stage.reset();
}

void WindowTest::minimiseAndRestore(QWidget &widget)
{
    QHideEvent hide;
    QShowEvent show;
    for (QEvent *event : std::initializer_list<QEvent *>{&hide, &show}) {
        QSpontaneKeyEvent::setSpontaneous(event);
        QCoreApplication::instance()->notify(&widget, event);
    }
}

void WindowTest::refocus() const
{
    m_window->activateWindow();
    QVERIFY(waitFor([this] { return QApplication::activeWindow() == m_window.get(); }));
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times)
{
    for (; times > 0; --times)
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void WindowTest::type(const QString &text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void WindowTest::click(QWidget &widget)
{
    // Layouts are made by the event loop.
    QCoreApplication::sendPostedEvents();
    QVERIFY(widget.isVisible());
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void WindowTest::choose(const QString &action) const
{
    QVERIFY2(find<QAction>(action).isEnabled(), qPrintable(action));
    find<QAction>(action).trigger();
}

QAbstractButton &WindowTest::button(const QString &action) const
{
    for (QToolButton *each : m_window->findChildren<QToolButton *>()) {
        if (each->isVisible() && each->defaultAction() != nullptr
            && each->defaultAction()->objectName() == action)
            return *each;
    }
    qFatal("No button for '%s' is visible.", qPrintable(action));
}

QString WindowTest::answer(const QString &text) const
{
    QMessageBox *box = nullptr;
    if (!waitFor([&] {
            return (box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                   != nullptr;
        }))
        qFatal("No message box opened.");
    const QString message = box->text();
    for (QAbstractButton *each : box->buttons()) {
        if (each->text().remove('&') == text) {
            click(*each);
            QCoreApplication::processEvents();
            const auto isAway = [this] {
                return QApplication::activeModalWidget() != nullptr || !m_window->isVisible();
            };
            if (!isAway())
                m_window->activateWindow();
            // The work that it started may ask again, or close the window, at any moment.
            if (!waitFor([&] { return isAway() || QApplication::activeWindow() == &window(); }))
                qFatal("The window did not come back after '%s'.", qPrintable(text));
            return message;
        }
    }
    qFatal("The message box has no button '%s'.", qPrintable(text));
}

void WindowTest::printInto(const QString &file) const
{
    if (QPrinterInfo::availablePrinterNames().isEmpty()) {
        QVERIFY(answer("Save as PDF…").contains("no printer"));
        QVERIFY(waitFor([] {
            return qobject_cast<QFileDialog *>(QApplication::activeModalWidget()) != nullptr;
        }));
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(file);
        dialog->accept();
    } else {
        auto &dialog = find<QPrintDialog>();
        dialog.printer()->setOutputFileName(file);
        dialog.done(QDialog::Accepted);
    }
    QVERIFY(waitFor([&] { return QFileInfo::exists(file) && !find<Exporter>().isBusy(); }));
}

void WindowTest::drop(const QString &file) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    const QPoint middle(200, 300);
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(QPointF(middle), Qt::CopyAction, &data, {}, {});
#else
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, {}, {});
#endif
    QDropEvent release(middle, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QCoreApplication::sendEvent(m_window->windowHandle(), &release);
}

void WindowTest::setSize(int size) const
{
    find<QSpinBox>("size").setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type(QString::number(size));
    press(Qt::Key_Return);
}

QString WindowTest::sentence() const
{
    return find<SearchView>().shown().accessibleDescription();
}

QString WindowTest::counters() const
{
    return find<StatusPanel>().findChild<CounterStrip *>()->text();
}

bool WindowTest::waitFor(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

bool WindowTest::waitUntilPaused() const
{
    return waitFor([this] { return playback().state() == Playback::State::Paused; });
}

bool WindowTest::waitUntilIndexed() const
{
    return waitFor([this] { return !playback().building().isRunning(); });
}

} // namespace nqueens::test
