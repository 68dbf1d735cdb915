#pragma once

#include "backtracking/code/listing.h"
#include "backtracking/playback.h"
#include "core/job.h"
#include "features/search/searchpane.h"
#include "widgets/appearance.h"

class QComboBox;

namespace nqueens {

class CodeView;

// The search as a program, with its call stack or its variables.
class CodePane final : public SearchPane
{
    Q_OBJECT

public:
    CodePane(Playback &playback, const Appearance &appearance);

    const Listing &listing() const { return m_listing; }
    QList<StateLine> state() const;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    const CodeLanguage &language() const;
    Form form() const;
    void chooseLanguage();
    void paintState(QPainter &painter, const QRectF &area) const;
    void save();

    QComboBox *m_language;
    QComboBox *m_form;
    QBoxLayout *m_body = nullptr;
    CodeView *m_code;
    QWidget *m_state;
    QLabel *m_caveat;
    QLabel *m_lack;
    Listing m_listing;
    QString m_listingKey;                 // what it was made for
    std::optional<QString> m_c64Language; // chosen during the mode, and only for as long
    Job m_saving;
};

} // namespace nqueens
