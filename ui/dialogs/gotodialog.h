#pragma once

#include "playback.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace nqueens {

// Asks for a step or a solution and sends the playback there. It deletes itself when closed.
class GoToDialog final : public QDialog
{
    Q_OBJECT

public:
    GoToDialog(Playback &playback, QWidget *parent);

    void accept() override;

private:
    bool asksForSolution() const;
    std::optional<Count> lastAllowed() const;
    std::optional<Count> number() const;
    void refresh();

    Playback &m_playback;
    QComboBox *m_kind;
    QLineEdit *m_number;
    QLabel *m_hint;
    QPushButton *m_go = nullptr;
};

} // namespace nqueens
