#include "features/play/feature.h"

#include "features/play/boardactions.h"
#include "features/play/playpage.h"
#include "features/play/predictpage.h"
#include "features/play/puzzleeditor.h"

namespace nqueens {

Feature playFeature()
{
    return {[](Stage &stage, const Menus &menus) -> QList<Page *> {
        const BoardActions actions(menus[Section::Editing]);
        auto *play = new PlayPage(stage, menus, actions);
        auto *editor = new PuzzleEditor(stage, menus, actions);
        play->offerEditor(editor->action());
        QObject::connect(editor, &PuzzleEditor::handedOver, play, &PlayPage::startAfresh);
        QObject::connect(&stage, &Stage::gameBegun, play, &PlayPage::startAt);
        QObject::connect(&stage, &Stage::attemptOpened, play, &PlayPage::startWith);
        return {play, editor, new PredictPage(stage, menus)};
    }};
}

} // namespace nqueens
