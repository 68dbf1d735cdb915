#pragma once

#include "core/failure.h"

#include <QFileDevice>

#include <memory>
#include <optional>

namespace nqueens {

// The one way to write a file. Until commit() succeeds the old file is untouched, and without it
// nothing is left behind. Qt's image and document writers ignore failed writes, so the first
// failure is kept here and reported by commit().
class OutputFile final : public QIODevice
{
    Q_OBJECT

public:
    // An empty path, or "-", is standard output. Throws a Failure, as commit() does.
    // Messages call it `shownPath`, if that is given.
    explicit OutputFile(const QString &path, const QString &shownPath = {});
    ~OutputFile() override;

    void throwIfFailed() const;
    void commit();

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *, qint64) override { return -1; }
    qint64 writeData(const char *data, qint64 size) override;

private:
    void fail();

    QString m_name;
    std::unique_ptr<QFileDevice> m_file;
    std::optional<Failure> m_failure;
};

// For an unbuffered file. If it fails, the file's errorString() says why.
bool writeAll(QFileDevice &file, QByteArrayView bytes);

void writeFile(const QString &path, const QByteArray &content);

} // namespace nqueens
