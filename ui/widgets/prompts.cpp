#include "widgets/prompts.h"

#include "core/numbers.h"
#include "widgets/flatstyle.h"

#include "core/text.h"
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QStandardPaths>

namespace nqueens {
namespace {

QMessageBox *makeMessageBox(QWidget *parent, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, Text::tr("N-Queens"), text,
                                QMessageBox::NoButton, parent);
    box->setIconPixmap(parent->windowIcon().pixmap(40));
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QFileDialog *makeFileDialog(QWidget *parent, const FileQuestion &question)
{
    auto *dialog = new QFileDialog(parent, question.title, question.start, question.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    return dialog;
}

} // namespace

void showProblem(QWidget *parent, const QString &message)
{
    QMessageBox *box = makeMessageBox(parent, message);
    box->addButton(QMessageBox::Ok);
    box->open();
}

void confirm(QWidget *parent, const QString &question, const QString &yes,
             const std::function<void()> &proceed)
{
    QMessageBox *box = makeMessageBox(parent, question);
    QObject::connect(box->addButton(yes, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     proceed, Qt::QueuedConnection);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    FlatStyle::makePrimary(box->defaultButton());
    box->open();
}

void confirmOverwriting(QWidget *parent, const QStringList &paths,
                        const std::function<void()> &proceed)
{
    QStringList existing = paths;
    existing.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
    if (existing.isEmpty()) {
        proceed();
        return;
    }
    const QString name = QFileInfo(existing.first()).fileName();
    confirm(parent,
            existing.size() == 1
                ? Text::tr("%1 already exists. Replace it?").arg(name)
                : plural(Text::tr,
                         QT_TRANSLATE_N_NOOP(
                             "Text",
                             "%# of these files already {exists|exist}, such as %1. Replace them?"),
                         existing.size())
                      .arg(name),
            Text::tr("Replace"), proceed);
}

void askToChoose(QWidget *parent, const QString &question, const Choice &safe, const Choice &lossy,
                 const QString &neither)
{
    QMessageBox *box = makeMessageBox(parent, question);
    QPushButton *first = box->addButton(safe.text, QMessageBox::AcceptRole);
    if (lossy.run)
        QObject::connect(box->addButton(lossy.text, QMessageBox::DestructiveRole),
                         &QPushButton::clicked, parent, lossy.run, Qt::QueuedConnection);
    QPushButton *third = box->addButton(QMessageBox::Cancel);
    if (!neither.isEmpty())
        third->setText(neither);
    box->setDefaultButton(first);
    FlatStyle::makePrimary(first);
    QObject::connect(first, &QPushButton::clicked, parent, safe.run, Qt::QueuedConnection);
    box->open();
}

QString folderOrHome(const QString &folder)
{
    for (const QString &each :
         {folder, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(each).isAbsolute() && QFileInfo(each).isDir())
            return each;
    }
    return QDir::homePath();
}

void askToOpen(QWidget *parent, const FileQuestion &question, QFileDialog::FileMode mode,
               const std::function<void(const QStringList &)> &open)
{
    QFileDialog *dialog = makeFileDialog(parent, question);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, open);
    dialog->open();
}

void askToSave(QWidget *parent, const FileQuestion &question,
               const std::function<void(const QString &)> &save)
{
    QFileDialog *dialog = makeFileDialog(parent, question);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(question.start).suffix());
    dialog->selectFile(question.start);
    // Some desktops' dialogs look for the name as typed, before it gets its suffix.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [=](const QString &path) {
            confirmOverwriting(parent, question.guardsExisting ? QStringList(path) : QStringList(),
                               [=] { save(path); });
        },
        Qt::QueuedConnection);
    dialog->open();
}

void askToPrint(QWidget *parent,
                const std::function<void(const std::shared_ptr<QPrinter> &)> &print)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    auto *dialog = new QPrintDialog(printer.get(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    // Export writes PDF files, and checks that they were written.
    dialog->setOption(QPrintDialog::PrintToFile, false);
    QObject::connect(
        dialog, &QDialog::finished, parent,
        [printer, print](int result) {
            if (result == QDialog::Accepted)
                print(printer);
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace nqueens
