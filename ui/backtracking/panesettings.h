#pragma once

#include "backtracking/code/listing.h"
#include "show/view.h"

namespace nqueens {

enum class TreeView : std::uint8_t { Near, Unfolded, Whole };

namespace setting {

inline bool isLanguage(const QString &id)
{
    return CodeLanguage::named(id).id() == id;
}

inline const Setting<TreeView> tree("tree", storedByName<TreeView>({"near", "unfolded", "whole"}),
                                    TreeView::Near);
inline const Setting<bool> treeRejected("treeRejected", flag(), false);
inline const Setting<QString> listing("listing", name(isLanguage), "python");
inline const Setting<Form> form("form", storedByName<Form>({"recursive", "iterative"}),
                                Form::Recursive);

} // namespace setting

} // namespace nqueens
