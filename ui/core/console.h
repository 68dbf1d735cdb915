#pragma once

#include <QFile>
#include <QStringDecoder>

#include <cstdio>
#include <span>

// The standard streams, made to behave on Windows as they do elsewhere.
namespace nqueens {

// From here on, the streams carry bytes as they are. Call it first.
void prepareConsole();
// A console that was opened only for this program, by a double click, is closed.
void leaveOwnConsole();

bool isTerminal(std::FILE *stream);
// Waits only for the first byte, where QFile would wait to fill the buffer. Returns 0 at the end,
// and -1 on an error.
qint64 readWhatHasCome(int descriptor, std::span<char> buffer);
// Is given an open descriptor, and takes UTF-8. A closed pipe sets errno to EPIPE.
class StreamFile final : public QFile
{
#ifdef Q_OS_WIN
protected:
    qint64 writeData(const char *data, qint64 size) override;

private:
    QStringDecoder m_decoder{QStringDecoder::Utf8}; // A write may end in the middle of a letter.
#endif
};
void writeToStandardError(const QString &text);

// Ends the program so that its caller sees that the signal did.
[[noreturn]] void endBySignal(int number);

#ifdef Q_OS_WIN
// For the program that has no console, and before there is a QApplication.
void showSystemMessage(const QString &title, const QString &text);
#endif

} // namespace nqueens
