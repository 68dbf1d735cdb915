#include "features/marking/diagnosis.h"

#include <QCoreApplication>

namespace nqueens {
namespace {

struct Wording
{
    const char *key;
    const char *name;
    const char *advice;
};

// In the order of the enumeration.
constexpr std::array wordings{
    Wording{"no-column-test", QT_TRANSLATE_NOOP("Diagnosis", "No column test"),
            QT_TRANSLATE_NOOP("Diagnosis", "Queens share columns but never a diagonal, so add a "
                                           "test that no earlier queen is in the same column.")},
    Wording{"no-diagonal-test", QT_TRANSLATE_NOOP("Diagnosis", "No diagonal test"),
            QT_TRANSLATE_NOOP("Diagnosis",
                              "Queens share diagonals but never a column, so also reject a square "
                              "whose row and column are equally far from an earlier queen's.")},
    Wording{"one-diagonal-only", QT_TRANSLATE_NOOP("Diagnosis", "One diagonal only"),
            QT_TRANSLATE_NOOP("Diagnosis",
                              "Queens attack along diagonals of one slope only, so test both "
                              "row + column and row − column, or compare absolute differences.")},
    Wording{"neighbours-only", QT_TRANSLATE_NOOP("Diagnosis", "Tests neighbours only"),
            QT_TRANSLATE_NOOP("Diagnosis",
                              "Queens in neighbouring rows are safe but others attack, so test a "
                              "new queen against every earlier one, not just the last.")},
    Wording{"stopped-at-first", QT_TRANSLATE_NOOP("Diagnosis", "Stopped at the first"),
            QT_TRANSLATE_NOOP("Diagnosis", "The search stops at its first solution, so record "
                                           "it and go on backtracking instead of returning.")},
    Wording{"mirror-half", QT_TRANSLATE_NOOP("Diagnosis", "Only one half"),
            QT_TRANSLATE_NOOP("Diagnosis", "Every solution starts in one half of the first row, so "
                                           "try the other half too, or add the mirror images.")},
    Wording{"other-size", QT_TRANSLATE_NOOP("Diagnosis", "Another size"),
            QT_TRANSLATE_NOOP("Diagnosis", "The boards are right but of another size, so run the "
                                           "program with the size that was set.")},
    Wording{"shared-list", QT_TRANSLATE_NOOP("Diagnosis", "List never copied"),
            QT_TRANSLATE_NOOP("Diagnosis",
                              "Every stored solution is the same list, which the search went on "
                              "changing, so store a copy of it each time.")},
    Wording{"crashed", QT_TRANSLATE_NOOP("Diagnosis", "Crashed"),
            QT_TRANSLATE_NOOP("Diagnosis", "The output has an error message, so mend what it "
                                           "names and run the program again.")},
    Wording{"count-only", QT_TRANSLATE_NOOP("Diagnosis", "Only a number"),
            QT_TRANSLATE_NOOP("Diagnosis",
                              "The output has only a number, so print the boards themselves.")},
    Wording{"empty", QT_TRANSLATE_NOOP("Diagnosis", "Nothing handed in"),
            QT_TRANSLATE_NOOP("Diagnosis", "There is nothing in it, so save what the program "
                                           "prints to a file and hand that in.")},
    Wording{"source-code", QT_TRANSLATE_NOOP("Diagnosis", "Source code"),
            QT_TRANSLATE_NOOP("Diagnosis",
                              "This is source code, so run it and hand in what it prints.")}};

const Wording &wordingOf(Diagnosis diagnosis)
{
    return wordings.at(static_cast<std::size_t>(diagnosis));
}

} // namespace

QString keyOf(Diagnosis diagnosis)
{
    return wordingOf(diagnosis).key;
}

QString nameOf(Diagnosis diagnosis)
{
    return QCoreApplication::translate("Diagnosis", wordingOf(diagnosis).name);
}

QString adviceFor(Diagnosis diagnosis)
{
    return QCoreApplication::translate("Diagnosis", wordingOf(diagnosis).advice);
}

} // namespace nqueens
