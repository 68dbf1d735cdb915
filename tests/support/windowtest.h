#pragma once

#include "window/mainwindow.h"

#include <QAbstractButton>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

#include <memory>

namespace nqueens::test {

// Long enough for the slowest sanitizer; a passing test never waits this long.
constexpr int patienceMs = 60'000;

// Gives each test a real window with fresh settings, and ways to use it as a person would.
class WindowTest : public QObject
{
    Q_OBJECT

protected:
    void openWindow();
    void closeWindow();
    LessonStage &stage() const { return *m_stage; }
    Playback &playback() const { return m_stage->playback; }
    MainWindow &window() const { return *m_window; }
    Count stepNumber() const { return playback().step().number(); }
    QString path(const QString &name) const { return m_folder->filePath(name); }

    template <typename Widget>
    Widget &find(const QString &name = {}) const
    {
        auto *found = m_window->findChild<Widget *>(name);
        if (found == nullptr)
            qFatal("There is no %s named '%s'.", Widget::staticMetaObject.className(),
                   qPrintable(name));
        return *found;
    }

    // To whatever has the keyboard.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    static void type(const QString &text);
    static void click(QWidget &widget);
    // As choosing it from its menu does.
    void choose(const QString &action) const;
    // The button that carries this action.
    QAbstractButton &button(const QString &action) const;
    // Clicks the button with this text in the message box that is open. Returns the box's text.
    QString answer(const QString &text) const;
    // Answers Print with a PDF file, with or without a printer, and waits for that file.
    void printInto(const QString &file) const;
    void drop(const QString &file) const;
    void setSize(int size) const;
    void refocus() const;
    // Tells a widget what it hears when its window is minimised and brought back.
    static void minimiseAndRestore(QWidget &widget);

    QString sentence() const;
    QString counters() const;

    [[nodiscard]] static bool waitFor(const std::function<bool()> &condition);
    [[nodiscard]] bool waitUntilPaused() const;
    [[nodiscard]] bool waitUntilIndexed() const;

    // What the window asked the desktop to open. Nothing is really opened.
    const QList<QUrl> &openedUrls() const { return m_openedUrls; }

protected slots:
    void recordUrl(const QUrl &url) { m_openedUrls << url; }
    void init();
    void cleanup();

private:
    QList<QUrl> m_openedUrls;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<LessonStage> m_stage;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace nqueens::test
