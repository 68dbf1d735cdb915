#pragma once

#include "output/treeoptions.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace nqueens {

// The Export dialog's fields for a tree. The form that they are added to owns them.
struct TreeFields
{
    Q_DECLARE_TR_FUNCTIONS(TreeFields)

public:
    TreeFields();

    void applyTo(TreeOptions &tree) const;

    QComboBox *nodes;
    QComboBox *numbers;
    QSpinBox *depth;
    QCheckBox *rejected;
};

} // namespace nqueens
