#pragma once

#include <QWidget>

#include <optional>

class QTreeWidget;

namespace nqueens {

class MarkingSession;

// The kinds of lines and files that hold students back, to accept or reject once for the class.
class MarkingKinds final : public QWidget
{
    Q_OBJECT

public:
    explicit MarkingKinds(MarkingSession &session);

    qsizetype openKinds() const;
    // Lists them afresh. From then on, each keeps its row.
    void start();
    void refresh();

signals:
    void finished();

private:
    void decide(std::optional<bool> isAccepted);

    MarkingSession &m_session;
    QTreeWidget *m_list;
};

} // namespace nqueens
