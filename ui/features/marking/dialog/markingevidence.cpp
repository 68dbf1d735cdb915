#include "features/marking/dialog/markingevidence.h"

#include "core/outputfile.h"
#include "features/marking/dialog/markingtext.h"
#include "features/marking/feedback.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QScrollArea>
#include <QScrollBar>
#include <QUrl>

namespace nqueens {

MarkingEvidence::MarkingEvidence(const Appearance &appearance)
    : m_appearance(appearance), m_file(makeChoice("markedFile")),
      m_open(makeButton({"openDocument", tr("Open the file"),
                         tr("Show a copy of this file in the program for its kind")},
                        [this] { openDocument(); })),
      m_text(new MarkingText(appearance)), m_boards(new QScrollArea)
{
    describe(*m_file, tr("File"), tr("Which of the student's files is shown"));
    m_file->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_boards->setWidget(
        new PaintedWidget([this](QPainter &painter, const QRectF &) { paintBoards(painter); }));
    m_boards->setBackgroundRole(QPalette::Base);
    m_boards->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_boards->setAccessibleName(tr("Boards"));
    m_boards->setAccessibleDescription(tr("The first boards of each kind, the worst first"));

    auto *files = new QHBoxLayout;
    files->addWidget(m_file, 1);
    files->addWidget(m_open);
    auto *text = new QVBoxLayout;
    text->addLayout(files);
    text->addWidget(m_text, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(text, 1);
    layout->addWidget(m_boards);

    connect(m_file, &QComboBox::currentIndexChanged, this, &MarkingEvidence::showFile);
    for (const Job *job : {&m_reading, &m_copying})
        connect(job, &Job::failed, this, &MarkingEvidence::failed);
}

void MarkingEvidence::setStudent(const ClassSources &sources, const Grade &grade,
                                 const Gradebook &book)
{
    m_marking = grade.marking;
    m_rules = book.rules;
    layOutBoards();
    m_boards->verticalScrollBar()->setValue(0);
    showExcerpts({});
    m_reading.start(
        [=, rules = book.rules, grouping = book.groupings.value(0).key](const Task &task) {
            const Download download(sources, grouping, task);
            // A folder may have changed since it was marked.
            for (const Download::Student &student : download.students()) {
                if (student.feedbackName != grade.feedbackName)
                    continue;
                QByteArray fingerprint;
                const auto files = [&](const FileSink &sink) {
                    fingerprint = readWork(student, sink);
                };
                QList<Excerpt> excerpts = excerptsOf(files, rules, task);
                if (fingerprint == grade.fingerprint)
                    return excerpts;
            }
            return QList<Excerpt>{{.name = tr("Changed files"),
                                   .problem = tr("This student's files have changed since they "
                                                 "were marked. Open the class again.")}};
        },
        [this](const QList<Excerpt> &excerpts) {
            const QList<Excerpt> none{{.name = tr("No files")}};
            showExcerpts(excerpts.isEmpty() ? none : excerpts);
        });
}

void MarkingEvidence::showExcerpts(const QList<Excerpt> &excerpts)
{
    const QSignalBlocker blocker(m_file);
    m_excerpts = excerpts;
    m_file->clear();
    for (const Excerpt &excerpt : excerpts) {
        m_file->addItem(excerpts.size() == 1
                            ? excerpt.name
                            : tr("%1 (%2 of %3)")
                                  .arg(excerpt.name, QString::number(m_file->count() + 1),
                                       QString::number(excerpts.size())));
    }
    showFile();
}

void MarkingEvidence::showFile()
{
    const Excerpt excerpt = m_excerpts.value(m_file->currentIndex());
    m_text->setExcerpt(excerpt);
    m_open->setVisible(!excerpt.document.isEmpty());
}

// The copy has our own name and suffix, so that opening it can never run a student's program.
void MarkingEvidence::openDocument()
{
    const Excerpt excerpt = m_excerpts.value(m_file->currentIndex());
    if (!m_copies)
        m_copies.emplace();
    if (!m_copies->isValid()) {
        emit failed(m_copies->errorString());
        return;
    }
    const QString path =
        m_copies->filePath(QString("answer-%1.%2").arg(++m_copyCount).arg(excerpt.suffix));
    m_copying.start([=](const Task &) { writeFile(path, excerpt.document); },
                    [this, path, name = excerpt.name] {
                        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
                            emit failed(tr("No program on this computer opens %1.").arg(name));
                    });
}

int MarkingEvidence::boardWidth() const
{
    const int wanted = std::max(168, 30 + 11 * m_marking.size);
    return std::min(wanted, std::max(168, width() / 2 - 20));
}

int MarkingEvidence::columns() const
{
    return std::max(1, width() * 11 / 20 / boardWidth());
}

void MarkingEvidence::resizeEvent(QResizeEvent *)
{
    layOutBoards();
}

void MarkingEvidence::layOutBoards()
{
    const int rows = static_cast<int>(m_marking.samples.size() + columns() - 1) / columns();
    m_boards->widget()->resize(columns() * boardWidth(), qRound(rows * sampleHeight(boardWidth())));
    m_boards->setFixedWidth(m_boards->widget()->width() + 2 * m_boards->frameWidth()
                            + m_boards->verticalScrollBar()->sizeHint().width());
    m_boards->setVisible(rows > 0);
    m_boards->widget()->update();
}

void MarkingEvidence::paintBoards(QPainter &painter) const
{
    const QSizeF cell(boardWidth(), sampleHeight(boardWidth()));
    for (int at = 0; at < m_marking.samples.size(); ++at) {
        const int row = at / columns();
        const QRectF area(QPointF(at % columns() * cell.width(), row * cell.height()), cell);
        if (m_boards->widget()->visibleRegion().intersects(area.toRect()))
            paintSample(painter, area, m_marking, m_marking.samples[at], m_rules,
                        m_appearance.theme());
    }
}

} // namespace nqueens
