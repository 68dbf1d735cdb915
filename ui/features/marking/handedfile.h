#pragma once

#include <QString>

#include <functional>

namespace nqueens {

// A file as a student handed it in.
struct HandedFile
{
    QString name;
    QByteArray bytes;
    QString failure = {}; // why there are no bytes
    bool isReceipt = false;
};

// From a file, or from standard input for "-".
HandedFile readHandedFile(const QString &path, const QString &name, int mostMegabytes);

// Files come one at a time, so that only one is ever in memory.
using FileSink = std::function<void(const HandedFile &file)>;
using FileSource = std::function<void(const FileSink &sink)>;

struct Content
{
    enum class Kind : std::uint8_t {
        Text,
        Document, // which may hold the answer, but only a person can read
        Failed,
        Source,
        Notes, // a README, or a school system's receipt
    };

    Kind kind = Kind::Text;
    QByteArray text; // UTF-8; of a web page what it shows, and of a notebook its outputs
    QString problem = {};
    QString suffix = {}; // under which a document is safe to open, whatever its name was
    bool hasPicture = false;
};

Content contentOf(const HandedFile &file);

// A zip to look into, which a Word file is not.
bool isArchive(const HandedFile &file);

} // namespace nqueens
