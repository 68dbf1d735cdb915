#include "features/marking/dialog/markingdetail.h"

#include "core/numbers.h"
#include "features/marking/dialog/markingevidence.h"
#include "features/marking/dialog/markingsession.h"
#include "features/marking/feedback.h"
#include "widgets/controls.h"

#include "features/marking/dialog/pointsbox.h"
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace nqueens {
namespace {

constexpr double noPoints = -1;

void setWeight(QLabel &label, double scale)
{
    QFont font = label.font();
    font.setWeight(QFont::DemiBold);
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * scale));
    else
        font.setPointSizeF(font.pointSizeF() * scale);
    label.setFont(font);
}

} // namespace

MarkingDetail::MarkingDetail(MarkingSession &session, const Appearance &appearance)
    : m_session(session), m_appearance(appearance), m_name(makeLabel()), m_verdict(makeLabel()),
      m_advice(makeLabel()), m_words(makeLabel()), m_evidence(new MarkingEvidence(appearance)),
      m_points(new PointsBox), m_comment(new QPlainTextEdit)
{
    setWeight(*m_name, 1.3);
    setWeight(*m_verdict, 1.3);
    setWeight(*m_advice, 1);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *title = new QHBoxLayout;
    title->addWidget(m_name, 1);
    title->addWidget(m_verdict);

    m_advice->setObjectName("markingAdvice");
    m_words->setObjectName("markingWords");
    auto *findings = new QScrollArea;
    findings->setWidget(new QWidget);
    findings->setWidgetResizable(true);
    findings->setFrameShape(QFrame::NoFrame);
    findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    findings->setFixedHeight(fontMetrics().lineSpacing() * 5 + 8);
    findings->setAccessibleName(tr("Findings"));
    findings->setAccessibleDescription(tr("What was found in the student's files"));
    auto *lines = new QVBoxLayout(findings->widget());
    lines->setContentsMargins({});
    lines->setSpacing(4);
    for (QLabel *label : {m_advice, m_words}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        lines->addWidget(label);
    }
    lines->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addLayout(title);
    layout->addWidget(findings);
    layout->addWidget(m_evidence, 1);
    layout->addLayout(makeRuling());
    layout->addWidget(m_comment);
    connect(m_evidence, &MarkingEvidence::failed, this, &MarkingDetail::failed);
}

QLayout *MarkingDetail::makeRuling()
{
    auto *row = new QHBoxLayout;
    const auto addVerdict = [&](Verdict verdict, const char *id, const QString &tip) {
        const auto overrule = [this, verdict] {
            change({}, [&](Ruling &ruling) {
                // What stays open may still be settled by a kind of line.
                const bool staysOpen = verdict == Verdict::Unreadable
                                       && verdict == grade().marking.verdict && !ruling.share;
                ruling.verdict = staysOpen ? std::nullopt : std::optional(verdict);
            });
            showVerdict();
            showPoints();
        };
        m_verdicts << makeButton({id, symbolOf(verdict) + ' ' + nameOf(verdict), tip}, overrule);
        m_verdicts.last()->defaultAction()->setCheckable(true);
        row->addWidget(m_verdicts.last());
    };
    addVerdict(Verdict::Correct, "ruleCorrect", tr("Count this answer as correct"));
    addVerdict(Verdict::Wrong, "ruleWrong", tr("Count this answer as wrong"));
    addVerdict(Verdict::Unreadable, "ruleOpen", tr("Leave this answer without a grade"));

    m_points->setObjectName("studentPoints");

    m_points->setRange(noPoints, 10 * Gradebook::mostPoints);
    m_points->setSpecialValueText("–");
    describe(*m_points, tr("This student's points"), tr("Give this student other points"));
    QLabel *label = makeLabel(tr("P&oints"));
    label->setBuddy(m_points);
    row->addStretch();
    row->addWidget(label);
    row->addWidget(m_points);
    connect(m_points, &QDoubleSpinBox::valueChanged, this, [this](double points) {
        // Of 25, the 2 that was typed first must not stay either.
        const double full = m_session.book().fullPoints;
        if (points > full)
            emit failed(tr("%1 is more than the full points, and was not taken.")
                            .arg(formatDecimal(points)));
        change("points", [&](Ruling &ruling) {
            ruling.share = points > full ? m_shareBeforeTyping
                           : points >= 0 ? std::optional(points / full)
                                         : std::nullopt;
            if (ruling.verdict == Verdict::Unreadable || ruling.verdict == Verdict::Graded)
                ruling.verdict = ruling.share ? Verdict::Graded : Verdict::Unreadable;
        });
        showVerdict();
    });

    connect(m_points, &QDoubleSpinBox::editingFinished, this, &MarkingDetail::showPoints);

    m_comment->setObjectName("studentComment");
    m_comment->setPlaceholderText(tr("Your comment, for the student's feedback"));
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(fontMetrics().lineSpacing() * 2 + 14);
    describe(*m_comment, tr("Comment"), tr("It goes into the grade sheet and the feedback"));
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        change("comment", [this](Ruling &ruling) { ruling.comment = m_comment->toPlainText(); });
    });
    return row;
}

void MarkingDetail::setStudent(qsizetype student)
{
    m_student = student;
    if (student < 0)
        return;
    const Marking &marking = grade().marking;
    QStringList lines = marking.findings();
    const QString found =
        marking.boards == 0
            ? tr("Read as %1.").arg(marking.reading)
            : plural(tr, QT_TR_N_NOOP("%# {board|boards} of size %1, read as %2."), marking.boards)
                  .arg(marking.size)
                  .arg(marking.reading);
    if (marking.verdict == Verdict::Correct)
        lines << tr("Nothing is wrong or missing.");
    // Another task may be all that is needed.
    if (marking.suggestsLast)
        lines.move(lines.size() - 1, 0);
    if (!marking.reading.isEmpty())
        lines << found;
    m_name->setText(grade().student);
    m_advice->setText(lines.value(0));
    m_words->setText((lines.mid(1) + marking.remarks).join('\n'));
    m_evidence->setStudent(m_session.sources(), grade(), m_session.book());
    if (m_comment->toPlainText() != grade().ruling.comment) {
        const QSignalBlocker blocker(m_comment);
        m_comment->setPlainText(grade().ruling.comment);
    }
    showVerdict();
    showPoints();
}

const Grade &MarkingDetail::grade() const
{
    return m_session.book().grades[m_student];
}

void MarkingDetail::change(const QString &field, const std::function<void(Ruling &)> &edit)
{
    if (m_student < 0)
        return;
    Ruling ruling = grade().ruling;
    edit(ruling);
    m_session.setRuling(m_student, ruling, field);
}

void MarkingDetail::showVerdict()
{
    if (m_student < 0)
        return;
    const Verdict verdict = grade().verdict();
    const QString shown = symbolOf(verdict) + ' ' + nameOf(verdict);
    //: %1 is a verdict that the teacher has changed.
    m_verdict->setText(verdict == grade().marking.verdict ? shown
                                                          : tr("%1 (your decision)").arg(shown));
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOf(verdict, m_appearance.theme()));
    m_verdict->setPalette(colours);
    for (qsizetype at = 0; at < m_verdicts.size(); ++at)
        m_verdicts[at]->defaultAction()->setChecked(static_cast<Verdict>(at) == verdict);
}

void MarkingDetail::showPoints()
{
    if (m_student < 0)
        return;
    m_shareBeforeTyping = grade().ruling.share;
    const QSignalBlocker blocker(m_points);
    m_points->setValue(grade().points(m_session.book().fullPoints).value_or(noPoints));
}

} // namespace nqueens
