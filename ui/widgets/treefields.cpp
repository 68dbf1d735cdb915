#include "widgets/treefields.h"

#include "board/square.h"
#include "widgets/controls.h"

namespace nqueens {

TreeFields::TreeFields()
    : nodes(makeChoice("treeNodes")), numbers(makeChoice("treeNumbers")),
      depth(makeNumber("treeDepth", 0, maxSize, 0)),
      rejected(makeCheckBox("rejectedLeaves", tr("Re&jected squares"),
                            tr("Draw the rejected squares as leaves")))
{
    nodes->addItem(tr("Circles"), "circles");
    nodes->addItem(tr("Small boards"), "boards");
    numbers->addItem(tr("Not numbered"), "none");
    numbers->addItem(tr("In the order of their visit"), "visit");
    numbers->addItem(tr("By place among permutations"), "place");
    depth->setSpecialValueText(tr("As deep as fits"));
}

void TreeFields::applyTo(TreeOptions &tree) const
{
    tree.nodes = static_cast<TreeNodes>(nodes->currentIndex());
    tree.numbers = static_cast<TreeNumbers>(numbers->currentIndex());
    tree.hasRejected = rejected->isChecked();
    if (depth->value() > 0)
        tree.depth = depth->value();
}

} // namespace nqueens
