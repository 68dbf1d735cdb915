#pragma once

#include <QWidget>

class QLineEdit;

namespace nqueens {

// The name of a file to write, typed or browsed for.
class FileField final : public QWidget
{
    Q_OBJECT

public:
    explicit FileField(const QString &folder);

    // With the suggested suffix, unless it is a pipe or a device.
    QString path() const;
    QString typedSuffix() const;
    // If not, it tells the user why.
    bool isUsable();
    // Renames the file to this, unless the user has named it; then only the suffix follows.
    void suggest(const QString &baseName, const QString &suffix);

private:
    void browse();

    QLineEdit *m_path;
    QString m_suffix;
    bool m_isNamedByUser = false;
};

} // namespace nqueens
