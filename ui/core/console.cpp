#include "core/console.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace nqueens {

qint64 readWhatHasCome(int descriptor, std::span<char> buffer)
{
    for (;;) {
        const qint64 got = ::read(descriptor, buffer.data(), static_cast<unsigned>(buffer.size()));
        if (got >= 0 || errno != EINTR)
            return got;
    }
}

void writeToStandardError(const QString &text)
{
    StreamFile stream;
    if (stream.open(fileno(stderr), QFile::WriteOnly | QFile::Unbuffered))
        stream.write(text.toUtf8());
}

#ifdef Q_OS_WIN
namespace {

// The stream's console, or null. isatty() would take NUL for one.
HANDLE consoleOf(int descriptor)
{
    const auto handle = reinterpret_cast<HANDLE>(descriptor < 0 ? -1 : _get_osfhandle(descriptor));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

} // namespace

void prepareConsole()
{
    for (std::FILE *stream : {stdin, stdout, stderr}) {
        if (fileno(stream) >= 0)
            _setmode(fileno(stream), _O_BINARY);
    }
}

void leaveOwnConsole()
{
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1)
        FreeConsole();
}

bool isTerminal(std::FILE *stream)
{
    return consoleOf(fileno(stream)) != nullptr;
}

qint64 StreamFile::writeData(const char *data, qint64 size)
{
    // A console would read bytes in its own code page, which belongs to the shell.
    if (const HANDLE console = consoleOf(handle())) {
        const QString text = m_decoder.decode({data, size});
        DWORD written = 0;
        if (WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &written,
                          nullptr))
            return size;
        setErrorString(qt_error_string());
        return -1;
    }
    _doserrno = 0;
    const qint64 written = QFile::writeData(data, size);
    if (_doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED)
        errno = EPIPE;
    return written;
}

void endBySignal(int)
{
    // raise() would exit with 3, which here means that the output could not be written.
    std::_Exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

void showSystemMessage(const QString &title, const QString &text)
{
    MessageBoxW(nullptr, text.toStdWString().c_str(), title.toStdWString().c_str(), MB_ICONERROR);
}
#else
void prepareConsole()
{
    // A closed pipe and a file-size limit then show as failed writes, which clean up after them.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void leaveOwnConsole() {}

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void endBySignal(int number)
{
    std::signal(number, SIG_DFL);
    std::raise(number);
    std::_Exit(128 + number);
}
#endif

} // namespace nqueens
