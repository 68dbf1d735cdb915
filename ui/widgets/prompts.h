#pragma once

#include <QFileDialog>

#include <functional>
#include <memory>

class QPrinter;

// Messages and questions. Each returns at once, and calls back only if the user goes ahead.
namespace nqueens {

void showProblem(QWidget *parent, const QString &message);
void confirm(QWidget *parent, const QString &question, const QString &yes,
             const std::function<void()> &proceed);
// Asks only if any of the files exist.
void confirmOverwriting(QWidget *parent, const QStringList &paths,
                        const std::function<void()> &proceed);

struct Choice
{
    QString text;
    std::function<void()> run;
};

// The first choice is the default, and the second loses something. Closing the box does neither.
void askToChoose(QWidget *parent, const QString &question, const Choice &safe, const Choice &lossy,
                 const QString &neither = {});

// This folder if it exists, or else the user's documents or home.
QString folderOrHome(const QString &folder);

struct FileQuestion
{
    QString title;
    QString start = {}; // the folder to open from, or the file to suggest for saving
    QString filter = {};
    bool guardsExisting = true; // off if the caller asks later
};

void askToOpen(QWidget *parent, const FileQuestion &question, QFileDialog::FileMode mode,
               const std::function<void(const QStringList &paths)> &open);
// A name without a suffix gets that of the suggested file.
void askToSave(QWidget *parent, const FileQuestion &question,
               const std::function<void(const QString &path)> &save);
void askToPrint(QWidget *parent,
                const std::function<void(const std::shared_ptr<QPrinter> &printer)> &print);

} // namespace nqueens
