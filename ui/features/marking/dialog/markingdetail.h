#pragma once

#include "features/marking/gradebook.h"
#include "widgets/appearance.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace nqueens {

class MarkingEvidence;
class MarkingSession;

// One student: what was found, the evidence for it, and the teacher's own verdict, points and
// comment.
class MarkingDetail final : public QWidget
{
    Q_OBJECT

public:
    MarkingDetail(MarkingSession &session, const Appearance &appearance);

    void setStudent(qsizetype student);

signals:
    void failed(const QString &message);

private:
    QLayout *makeRuling();
    const Grade &grade() const;
    void change(const QString &field, const std::function<void(Ruling &)> &edit);
    void showVerdict();
    void showPoints();

    MarkingSession &m_session;
    const Appearance &m_appearance;
    qsizetype m_student = -1;
    std::optional<double> m_shareBeforeTyping;
    QLabel *m_name;
    QLabel *m_verdict;
    QLabel *m_advice;
    QLabel *m_words;
    MarkingEvidence *m_evidence;
    QList<QToolButton *> m_verdicts; // in the order of the enumeration
    QDoubleSpinBox *m_points;
    QPlainTextEdit *m_comment;
};

} // namespace nqueens
