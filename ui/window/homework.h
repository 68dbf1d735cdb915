#pragma once

#include "backtracking/playback.h"
#include "widgets/actions.h"
#include "widgets/appearance.h"

class QMimeData;

namespace nqueens {

class Exporter;
class MarkingDialog;

// Opens the dialogs for worksheets and for marking.
class Homework final : public QObject
{
    Q_OBJECT

public:
    Homework(const Playback &playback, const Appearance &appearance, Exporter &exporter,
             QWidget *window);

    void addActions(MenuPlace menu);
    // Files, folders or text.
    void mark(const QMimeData &answers);
    bool isSaving() const;

private:
    void openWorksheets();
    void openMarking();

    const Playback &m_playback;
    const Appearance &m_appearance;
    Exporter &m_exporter;
    QWidget *m_window;
    MarkingDialog *m_marking = nullptr; // It is kept, so that closing it loses no table.
};

} // namespace nqueens
