#pragma once

#include "output/document.h"
#include "output/reel.h"
#include "output/skin.h"
#include "output/treeoptions.h"
#include "run/search.h"
#include "show/scene.h"
#include "show/speed.h"
#include "show/view.h"
#include <QPageSize>

namespace nqueens {

// Or files, or steps of an animation or a web page.
constexpr Count mostPages = 2000;

inline constexpr std::array posterPapers{QPageSize::A4, QPageSize::A3, QPageSize::Letter};

// One export, as the window and the command line both ask for it.
struct ExportRequest
{
    std::shared_ptr<Search> search; // for a document that is about one
    std::shared_ptr<const Document> document;
    // Of its steps, solutions or notes. Their end may cut the range short.
    Count first = 1;
    Count count = 1;
    Format format;
    Scene scene;
    Layout layout = Layout::Pages;
    std::optional<QPageSize::PageSizeId> paper; // of a poster, in place of the locale's
    std::optional<int> width;
    Speed speed;
    // The panes beside the board, and how they look. It lies over a lesson's own views.
    View view;
    TreeOptions tree;
    const Skin *skin = nullptr;
    // Whether the choice of a document with notes goes before that of the scene.
    bool keepsTheme = true;
    bool keepsNumbering = true;

    Document::Traits traits() const { return document->traits(); }
    // Null where the board itself is shown.
    const Skin *skinInUse() const;
    SlideLook look() const
    {
        return {.scene = scene,
                .view = view,
                .speed = speed,
                .isFilm = format.is(PictureFormat::Gif),
                .skin = skinInUse()};
    }
    // Such a picture is set out as a slide or a handout.
    bool hasNotesOrPanes() const;
    // Several on a page, which a poster is too.
    bool isSheet() const;
    bool isPoster() const
    {
        return layout == Layout::Poster && traits().hasPoster && format.hasLayouts();
    }
    // One file for each step or solution.
    bool isSeries() const;
    int pixelWidth() const;
    // How many items its format and layout can hold.
    Count mostItems() const;
};

// Throws a Failure that names the limit. It does no searching, so it answers at once.
void checkLimits(const ExportRequest &request);

} // namespace nqueens
