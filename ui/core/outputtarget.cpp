#include "core/outputtarget.h"

#include "core/filenames.h"

#include <QFileInfo>

#include <filesystem>

namespace nqueens {
namespace {

namespace fs = std::filesystem;

constexpr int mostLinks = 40;

bool isDescriptor(const fs::path &path)
{
    std::error_code error;
    return fs::equivalent(path.parent_path(), "/dev/fd", error);
}

QString fileNameOf(const fs::path &path)
{
    return QString::fromStdU16String(path.filename().u16string());
}

// Follows links, also to a file that is not there yet, but not through a descriptor.
fs::path endOfLinks(const QString &name)
{
    std::error_code error;
    fs::path path = fs::absolute(QFileInfo(name).filesystemFilePath(), error);
    for (int links = 0; links < mostLinks && !isDescriptor(path) && fs::is_symlink(path, error);
         ++links)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

} // namespace

std::optional<int> descriptorNamed(const QString &path)
{
    const fs::path end = endOfLinks(path);
    bool isNumber = false;
    const int number = fileNameOf(end).toInt(&isNumber);
    return isNumber && isDescriptor(end) ? std::optional(number) : std::nullopt;
}

bool isSameFile(const QString &one, const QString &other)
{
    const fs::path first = endOfLinks(one);
    const fs::path second = endOfLinks(other);
    std::error_code error;
    if (fs::exists(first, error))
        return fs::is_regular_file(first, error) && fs::equivalent(first, second, error);
    return fileNameOf(first).compare(fileNameOf(second), fileNameCase) == 0
           && fs::equivalent(first.parent_path(), second.parent_path(), error);
}

} // namespace nqueens
