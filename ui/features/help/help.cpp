#include "features/help/help.h"

#include "base/simd.h"
#include "core/language.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QFile>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>

namespace nqueens {
namespace {

// Qt's Markdown leaves no room in tables or above headings.
void loosenLayout(QTextDocument &page, const QPalette &palette)
{
    for (QTextFrame *frame : page.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette.mid());
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = page.begin().next(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

void showReader(QWidget *window, const char *id, const QString &title,
                const QList<QWidget *> &buttons, QWidget *content)
{
    auto *dialog = new QDialog(window);
    dialog->setObjectName(id);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    content->setAccessibleName(title);
    content->setAccessibleDescription(Help::tr("The arrows scroll, and Esc closes it."));
    auto *line = new QHBoxLayout;
    for (QWidget *button : buttons)
        line->addWidget(button);
    line->addStretch();
    auto *layout = new QVBoxLayout(dialog);
    layout->addLayout(line);
    layout->addWidget(content);
    dialog->resize(window->size().boundedTo({860, 760}) - QSize(20, 20));
    dialog->show();
    content->setFocus();
}

// The keys and what they do, for a menu and those inside it.
QList<QStringList> shortcutsIn(const QMenu &menu)
{
    QList<QStringList> rows;
    for (const QAction *action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence &key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText);
        keys.removeDuplicates();
        if (action->menu() != nullptr)
            rows << shortcutsIn(*action->menu());
        else if (!keys.isEmpty())
            rows << QStringList{keys.size() == 1 ? keys.first()
                                                 : Help::tr("%1 or %2").arg(keys[0], keys[1]),
                                action->statusTip()};
    }
    return rows;
}

void addGroup(QTreeWidget &table, const QString &title, const QList<QStringList> &rows)
{
    auto *group = new QTreeWidgetItem(&table, {title});
    QFont font = table.font();
    font.setWeight(QFont::DemiBold);
    group->setFont(0, font);
    group->setFirstColumnSpanned(true);
    group->setBackground(0, table.palette().alternateBase());
    for (const QStringList &row : rows)
        group->addChild(new QTreeWidgetItem(row));
}

} // namespace

Help::Help(MenuPlace place, QWidget *window) : QObject(window), m_window(window)
{
    addCommand(place, {"manual", tr("&Manual"), tr("Read the manual"), {Qt::Key_F1}},
               [this] { showManual("README.md"); });
    addCommand(
        place, {"firstLesson", tr("A &first lesson"), tr("Read how to teach a first lesson")},
        [this] {
            const QString translated = "first-lesson." + languageInUse() + ".md";
            showManual(QFile::exists(":/docs/" + translated) ? translated : "first-lesson.md");
        });
    addCommand(place,
               {"shortcuts", tr("&Shortcuts"), tr("List every shortcut"), {Qt::SHIFT | Qt::Key_F1}},
               [this] { showShortcuts(); });
    addCommand(place, {"about", tr("&About"), tr("Show the version")}, [this] { showAbout(); });
}

void Help::showManual(const QString &page)
{
    delete m_window->findChild<QDialog *>("manualReader");
    auto *pages = new QTextBrowser;
    pages->document()->setDocumentMargin(16);
    pages->setOpenExternalLinks(true);
    connect(pages, &QTextBrowser::sourceChanged, pages,
            [pages] { loosenLayout(*pages->document(), pages->palette()); });
    pages->setSource(QUrl("qrc:/docs/" + page));
    showReader(
        m_window, "manualReader", tr("Manual"),
        {makeButton({"manualBack", tr("Back"), tr("Go to the page before"), {QKeySequence::Back}},
                    [pages] { pages->backward(); }),
         makeButton({"manualContents", tr("Contents"), tr("Go to the list of pages")},
                    [pages] { pages->setSource(QUrl("qrc:/docs/README.md")); })},
        pages);
}

// Made from the actions themselves, so it cannot fall behind them.
void Help::showShortcuts()
{
    delete m_window->findChild<QDialog *>("shortcutReader");
    auto *table = new QTreeWidget;
    table->setHeaderLabels({tr("Keys"), tr("What they do")});
    table->setRootIsDecorated(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const QAction *title : m_window->findChild<QMenuBar *>()->actions())
        addGroup(*table, title->iconText(), shortcutsIn(*title->menu()));
    addGroup(*table, tr("On a board"),
             {{tr("Arrows"), tr("Move from square to square")},
              {tr("Space or Enter"), tr("Place or remove a queen, or answer with this square")},
              {"Q", tr("Place or remove a queen")},
              {tr("X or Del"), tr("Set up a puzzle: block or free a square")},
              {tr("B or Backspace"), tr("Predict: say that the search backtracks")},
              {tr("PgDown"), tr("Predict: reveal the answer")}});
    addGroup(*table, tr("In a presentation"), {{tr("Esc"), tr("Go back to the window")}});
    table->expandAll();
    showReader(m_window, "shortcutReader", tr("Shortcuts"), {}, table);
}

void Help::showAbout()
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About"),
                                tr("nqueens %1 shows how backtracking solves the N-Queens "
                                   "puzzle.\n\nQt %2. Vector instructions: %3.")
                                    .arg(QCoreApplication::applicationVersion(), qVersion(),
                                         QString::fromStdString(vectorInstructions())),
                                QMessageBox::Ok, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(m_window->windowIcon().pixmap(64));
    box->open();
}

} // namespace nqueens
