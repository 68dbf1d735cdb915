#include "features/follow/printguide.h"

#include "core/language.h"
#include "features/follow/follownarrator.h"
#include "widgets/flatstyle.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

namespace nqueens {
namespace {

struct PrintLine
{
    const char *language;
    const char *code;
};

// Each names the size, which a list cannot show, and comes through a pipe at once.
constexpr std::array printLines{
    PrintLine{"Python", R"(print("size", n, queens[:row + 1], flush=True))"},
    PrintLine{"Java", R"(System.out.println("size " + n + " ")"
                      "\n"
                      "    + Arrays.toString(Arrays.copyOf(queens, row + 1)));"},
    PrintLine{"C++", R"(cout << "size " << n << ':';)"
                     "\n"
                     "for (int r = 0; r <= row; ++r) cout << ' ' << queens[r]; cout << endl;"},
    PrintLine{"JavaScript",
              R"(console.log("size", n, JSON.stringify(queens.slice(0, row + 1)));)"}};

QLabel *makeCode(const QString &text)
{
    QLabel *label = makeLabel(text);
    label->setFont(codeFont());
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QWidget *makePrintLines()
{
    auto *card = new Card;
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(14, 10, 8, 10);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const PrintLine &line : printLines) {
        const QByteArray id = QByteArray("copyPrint.") + line.language;
        const QString copy = PrintGuide::tr("Copy the line for %1").arg(line.language);
        grid->addWidget(makeHeading(line.language), row, 0);
        grid->addWidget(makeCode(line.code), row, 1);
        grid->addWidget(makeButton({id.constData(), copy, copy, {}, "copy"},
                                   [line] { QGuiApplication::clipboard()->setText(line.code); }),
                        row++, 2);
    }
    return card;
}

} // namespace

PrintGuide::PrintGuide(const FollowPlayer &player, const Menus &menus)
    : m_player(player), m_paste(makeButton(menus.action("pasteOutput"), Qt::ToolButtonTextOnly))
{
    constexpr int widest = 900;
    QFont large = m_headline->font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    m_headline->setFont(large);
    m_headline->setObjectName("guideHeadline");
    m_detail->setObjectName("guideDetail");
    m_headline->setWordWrap(true);
    m_detail->setWordWrap(true);
    FlatStyle::makePrimary(m_paste);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_paste);
    buttons->addWidget(makeButton(menus.action("openOutput"), Qt::ToolButtonTextOnly));
    buttons->addStretch();

    auto *content = new QWidget;
    content->setMaximumWidth(widest);
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(20, 4, 20, 4);
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(m_headline);
    column->addWidget(m_detail);
    column->addWidget(makePrintLines());
    column->addWidget(makeNote(tr("Then paste or open what it prints, or watch while it runs:")));
    column->addWidget(makeCode("python3 mine.py | nqueens --follow -"));
    column->addLayout(buttons);
    column->addStretch(3);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&player, &FollowPlayer::changed, this, &PrintGuide::refresh);
    connect(&player, &FollowPlayer::failed, this, &PrintGuide::showProblem);
    refresh();
}

void PrintGuide::takeFocus()
{
    m_paste->setFocus();
}

void PrintGuide::showProblem(const QString &message)
{
    m_headline->setText(tr("The output cannot be read."));
    m_detail->setText(message);
}

void PrintGuide::refresh()
{
    Sentence said{
        tr("Watch your own program search"),
        inTurn({tr("Add one line that prints the board, just after your program places a queen. "
                   "Here n is the size, and the list queens holds the column of each row's queen."),
                tr("If your board is a grid, print all of it.")})};
    if (m_player.isBusy())
        said.headline = tr("Reading the output…");
    else if (m_player.followed() && !m_player.hasSearch())
        said = FollowNarrator(*m_player.followed(), {}).obstacle();
    m_headline->setText(said.headline);
    m_detail->setText(said.detail);
}

} // namespace nqueens
