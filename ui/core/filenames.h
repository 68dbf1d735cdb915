#pragma once

#include <QFileInfo>

#include <filesystem>

namespace nqueens {

// Whether the system's usual disks tell Key.pdf from key.pdf.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr Qt::CaseSensitivity fileNameCase = Qt::CaseInsensitive;
#else
constexpr Qt::CaseSensitivity fileNameCase = Qt::CaseSensitive;
#endif

inline bool isLink(const std::filesystem::path &path)
{
#ifdef Q_OS_WIN
    // MinGW's library knows neither kind.
    const QFileInfo file(path);
    return file.isSymbolicLink() || file.isJunction();
#else
    std::error_code error;
    return std::filesystem::is_symlink(path, error);
#endif
}

} // namespace nqueens
