#pragma once

#include <QList>
#include <QString>
#include <QStringList>

#include <memory>

class QIODevice;
struct zip;

namespace nqueens {

// Reads a zip where it lies: nothing is unpacked to disk. Whatever goes wrong is a Failure.
class ZipReader
{
public:
    static constexpr qint64 mostEntries = 100'000;

    struct Entry
    {
        QString name; // A folder's ends with a slash.
        qint64 size = 0;
    };

    explicit ZipReader(std::unique_ptr<QIODevice> device);
    explicit ZipReader(const QByteArray &bytes);
    ~ZipReader();
    ZipReader(const ZipReader &) = delete;
    ZipReader &operator=(const ZipReader &) = delete;

    qsizetype count() const;
    // A former name is what libzip makes of it, as in release 1.1.0.
    Entry entry(qsizetype index, bool hasFormerName = false) const;
    // No more than the size that the entry claims.
    QByteArray read(qsizetype index) const;

private:
    struct Source;

    std::unique_ptr<Source> m_source;
    zip *m_zip = nullptr;
    QStringList m_names;
};

// From names and contents.
QByteArray zipOf(const QList<std::pair<QString, QByteArray>> &files);

} // namespace nqueens
