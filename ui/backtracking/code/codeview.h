#pragma once

#include "backtracking/code/codepainter.h"
#include "backtracking/code/listing.h"
#include "show/transport.h"
#include "widgets/appearance.h"

#include <QListWidget>

namespace nqueens {

// A listing with the current line marked. Clicking a line, or Enter on it, toggles a breakpoint.
class CodeView final : public QListWidget
{
    Q_OBJECT

public:
    CodeView(Transport &transport, const Appearance &appearance);

    void setListing(const CodeLanguage &language, const Listing &listing);
    int markedLine() const;
    // A search resumes after each backtrack but the last.
    void showStep(Event event, bool resumes);

    // A line that is too long goes on below, further in.
    QStringList piecesOf(int line) const;
    void paintLine(QPainter &painter, const QRect &rect, int line, bool hasFocus) const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void followStep();
    void toggleBreakpoint(int line);
    std::pair<int, int> searchLines() const;
    void fitType();
    int textWidth() const;

    Transport &m_transport;
    const Appearance &m_appearance;
    Listing m_listing;
    std::optional<CodePainter> m_painter;
    QString m_commentMark;
    EventSet m_breakpoints;
    Event m_event = Event::Start;
    bool m_resumes = false;
};

} // namespace nqueens
