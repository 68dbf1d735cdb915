#include "widgets/filefield.h"

#include "widgets/controls.h"
#include "widgets/prompts.h"

#include <QHBoxLayout>
#include <QLineEdit>

namespace nqueens {

FileField::FileField(const QString &folder) : m_path(new QLineEdit)
{
    m_path->setText(QDir::toNativeSeparators(QDir(folderOrHome(folder)).filePath("queens")));
    m_path->setObjectName("file");
    describe(*m_path, tr("File"), tr("The file to write"));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_path);
    layout->addWidget(makeButton({"browse", tr("Browse…"), tr("Choose the folder and the name")},
                                 [this] { browse(); }));
    connect(m_path, &QLineEdit::textEdited, this, [this] { m_isNamedByUser = true; });
}

QString FileField::path() const
{
    QString typed = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (typed.startsWith("~/"))
        typed.replace(0, 1, QDir::homePath());
    const QFileInfo file(typed);
    const bool lacksSuffix = typedSuffix() != m_suffix && !file.fileName().isEmpty()
                             && (file.isFile() || !file.exists());
    return typed.isEmpty() ? typed
                           : file.absoluteFilePath() + (lacksSuffix ? '.' + m_suffix : QString());
}

QString FileField::typedSuffix() const
{
    return QFileInfo(m_path->text().trimmed()).suffix().toLower();
}

bool FileField::isUsable()
{
    const QFileInfo file(path());
    if (file.fileName().isEmpty())
        showProblem(this, tr("Give the file a name."));
    else if (!file.dir().exists())
        showProblem(this, tr("There is no folder %1.").arg(QDir::toNativeSeparators(file.path())));
    else
        return true;
    return false;
}

void FileField::suggest(const QString &baseName, const QString &suffix)
{
    if (m_isNamedByUser && (suffix == m_suffix || suffix == typedSuffix())) {
        m_suffix = suffix;
        return;
    }
    const QFileInfo file(path());
    m_suffix = suffix;
    m_path->setText(QDir::toNativeSeparators(file.dir().filePath(
        (m_isNamedByUser ? file.completeBaseName() : baseName) + '.' + suffix)));
}

void FileField::browse()
{
    askToSave(this, {tr("Save as"), path(), "*." + m_suffix, false}, [this](const QString &chosen) {
        m_path->setText(QDir::toNativeSeparators(chosen));
        m_isNamedByUser = true;
    });
}

} // namespace nqueens
