#include "features/repair/repaircode.h"

#include "backtracking/code/codeview.h"
#include "backtracking/panesettings.h"
#include "features/repair/repairlisting.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nqueens {

RepairCode::RepairCode(RepairPlayer &player, const Appearance &appearance)
    : Pane("repairCode", tr("Code"), player, appearance), m_player(player),
      m_language(makeChoice("repairLanguage")), m_code(new CodeView(player, appearance)),
      m_caveat(makeNote(tr("This code leaves out restarts, given queens and blocked squares.")))
{
    describe(*m_language, tr("Language"), tr("The language of the code"));
    for (const QString &id : repairLanguages())
        m_language->addItem(CodeLanguage::named(id).name(), id);
    m_language->setFocusPolicy(Qt::TabFocus);
    addControl(m_language);
    addControl(makeButton(
        {"copyRepairListing", tr("Copy the program"), tr("Copy the complete program"), {}, "copy"},
        [this] { QGuiApplication::clipboard()->setText(m_listing.program()); }));
    addContent(m_code);
    addContent(m_caveat, 0);

    CurrentView &view = appearance.view();
    connect(m_language, &QComboBox::activated, this,
            [this, &view] { view.set(setting::listing, m_language->currentData().toString()); });
    const auto rewrite = [this] {
        m_isStale = true;
        refreshIfVisible();
    };
    view.watch({&setting::listing, &setting::fill, &setting::numbering}, this, rewrite);
    connect(&player, &RepairPlayer::runChanged, this, rewrite);
}

void RepairCode::refresh()
{
    if (std::exchange(m_isStale, false)) {
        // Any other language of the Search page is pseudocode here.
        m_language->setCurrentIndex(
            std::max(0, m_language->findData(appearance().view()[setting::listing])));
        const QString language = m_language->currentData().toString();
        const local::Setup &setup = m_player.moment().setup();
        m_listing = repairListing(language, setup, m_player.convention());
        m_code->setListing(CodeLanguage::named(language), m_listing);
        m_caveat->setVisible(setup.puzzle || setup.restarts > 0);
    }
    m_code->showStep(markOf(m_player.moment().step), false);
}

} // namespace nqueens
