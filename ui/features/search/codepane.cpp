#include "features/search/codepane.h"

#include "backtracking/code/codeview.h"
#include "backtracking/panesettings.h"
#include "core/outputfile.h"
#include "widgets/controls.h"
#include "widgets/pane.h"
#include "widgets/prompts.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHBoxLayout>

namespace nqueens {

CodePane::CodePane(Playback &playback, const Appearance &appearance)
    : SearchPane("code", tr("Code"), playback, appearance), m_language(makeChoice("language")),
      m_form(makeChoice("form")), m_code(new CodeView(playback, appearance)),
      m_state(new PaintedWidget(
          [this](QPainter &painter, const QRectF &area) { paintState(painter, area); })),
      m_caveat(makeNote(
          tr("This code is for an empty board: it leaves out given queens and blocked squares."))),
      m_lack(makeNote())
{
    describe(*m_language, tr("Language"), tr("The language of the code"));
    describe(*m_form, tr("Form"), tr("Search by recursion or with a loop"));
    for (const CodeLanguage &each : CodeLanguage::all())
        m_language->addItem(each.name(), each.id());
    m_form->addItem(tr("Recursive"), "recursive");
    m_form->addItem(tr("Iterative"), "iterative");
    for (QComboBox *box : {m_language, m_form}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setMinimumWidth(box == m_form ? box->sizeHint().width() : 84);
        addControl(box);
    }
    addControl(makeButton(
        {"copyListing", tr("Copy the program"), tr("Copy the complete program"), {}, "copy"},
        [this] { QGuiApplication::clipboard()->setText(m_listing.program()); }));
    addControl(makeButton(
        {"saveListing", tr("Save the program…"), tr("Save the complete program"), {}, "export"},
        [this] { save(); }));

    m_state->setAccessibleName(tr("Call stack or variables"));
    auto *body = new QWidget;
    m_body = new QHBoxLayout(body);
    m_body->setContentsMargins(0, 0, 4, 0);
    m_body->addWidget(m_code, 5);
    m_body->addWidget(m_state, 2);
    addContent(body);
    addContent(m_caveat, 0);
    m_lack->setObjectName("noCode");
    m_lack->setAlignment(Qt::AlignCenter);
    addContent(m_lack);
    connect(m_language, &QComboBox::currentIndexChanged, this, &CodePane::chooseLanguage);
    connect(m_form, &QComboBox::currentIndexChanged, this,
            [this](int index) { view().set(setting::form, static_cast<Form>(index)); });
    view().watch({&setting::c64}, this, [this] { m_c64Language.reset(); });
    connect(&m_saving, &Job::failed, this,
            [this](const QString &message) { showProblem(this, message); });
}

const CodeLanguage &CodePane::language() const
{
    return CodeLanguage::named(view()[setting::c64] ? m_c64Language.value_or("basic")
                                                    : view()[setting::listing]);
}

Form CodePane::form() const
{
    return language().formFor(view()[setting::form], playback().search()->method());
}

QList<StateLine> CodePane::state() const
{
    return programState(m_listing, form(), playback().position(), playback().puzzle().size(),
                        playback().convention().base());
}

void CodePane::chooseLanguage()
{
    const QString id = m_language->currentData().toString();
    if (view()[setting::c64])
        m_c64Language = id;
    else
        view().set(setting::listing, id);
    refreshIfVisible();
}

void CodePane::refresh()
{
    const QSignalBlocker quietLanguage(m_language);
    const QSignalBlocker quietForm(m_form);
    selectKey(*m_language, language().id());
    m_form->setCurrentIndex(static_cast<int>(view()[setting::form]));

    const Convention convention = playback().convention();
    const int size = playback().puzzle().size();
    const Method method = playback().search()->method();
    const QString key = QString("%1 %2 %3 %4 %5 %6")
                            .arg(language().id())
                            .arg(static_cast<int>(form()))
                            .arg(size)
                            .arg(convention.base())
                            .arg(static_cast<int>(convention.fill))
                            .arg(namedIndexOf(method).value_or(-1));
    if (std::exchange(m_listingKey, key) != key) {
        m_listing = language().listing(form(), size, convention, method);
        m_code->setListing(language(), m_listing);
        m_form->setVisible(language().has(Form::Recursive, method)
                           && language().has(Form::Iterative, method));
        const bool hasCode = !m_listing.lines.isEmpty();
        m_body->parentWidget()->setVisible(hasCode);
        m_lack->setVisible(!hasCode);
        m_lack->setText(hasCode ? QString() : language().whyNone(method));
        for (QAction *action : actions())
            action->setEnabled(hasCode);
    }
    m_caveat->setVisible(!m_listing.lines.isEmpty() && !playback().puzzle().isEmpty());
    m_code->showStep(playback().position().event, playback().position().returnsTo.has_value());
    m_state->setAccessibleDescription(state().first().text);
    m_state->update();
}

// In a tall pane the stack goes under the code, which leaves the lines their width.
void CodePane::resizeEvent(QResizeEvent *)
{
    m_body->setDirection(height() > width() * 3 / 4 ? QBoxLayout::TopToBottom
                                                    : QBoxLayout::LeftToRight);
}

void CodePane::paintState(QPainter &painter, const QRectF &area) const
{
    paintProgramState(painter, area, appearance().theme(), m_code->font(), form(), state(),
                      playback().puzzle().size() + 1);
}

void CodePane::save()
{
    askToSave(this, {tr("Save the program"), language().fileName()},
              [this, program = m_listing.program().toUtf8()](const QString &path) {
                  m_saving.start([path, program](const Task &) { writeFile(path, program); },
                                 [] {});
              });
}

} // namespace nqueens
