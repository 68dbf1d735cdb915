#pragma once

#include "board/square.h"
#include "show/transport.h"

#include "search/goal.h"
#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace nqueens {

// Asks for a step or a solution. It deletes itself when closed.
class GoToDialog final : public QDialog
{
    Q_OBJECT

public:
    GoToDialog(const Transport &transport, bool startsOnSolution, QWidget *parent);

    void accept() override;

signals:
    void chosen(const nqueens::Goal &goal);

private:
    bool asksForSolution() const;
    std::optional<Count> lastAllowed() const;
    std::optional<Count> number() const;
    void refresh();

    const Transport &m_transport;
    QComboBox *m_kind;
    QLineEdit *m_number;
    QLabel *m_hint;
    QPushButton *m_go = nullptr;
};

} // namespace nqueens
