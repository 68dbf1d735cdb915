#include "dialogs/exportdialog.h"

#include "dialogs/filefield.h"
#include "dialogs/picturebox.h"
#include "failure.h"
#include "numbers.h"
#include "shell/controls.h"
#include "shell/flatstyle.h"
#include "shell/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace nqueens {
namespace {

constexpr double veryLargeBytes = 2e8;
// Stands in for the size until the preview has measured it.
constexpr double roughBytesPerItem = 100;

} // namespace

ExportDialog::ExportDialog(QList<ExportSource> sources, const QString &firstChoice, QWidget *parent)
    : QDialog(parent), m_sources(std::move(sources)), m_form(new QFormLayout),
      m_source(makeChoice("source")), m_format(makeChoice("format")),
      m_layout(makeChoice("layout")), m_theme(makeChoice("theme")),
      m_numbering(makeChoice("numbering")), m_speed(makeChoice("speed")), m_from(new QLineEdit),
      m_to(new QLineEdit), m_width(new QSpinBox), m_coordinates(new QCheckBox(tr("&Coordinates"))),
      m_sentence(new QCheckBox(tr("Se&ntence"))),
      m_file(new FileField(readSettings("export")["folder"].toString())), m_picture(new PictureBox),
      m_text(new QPlainTextEdit), m_summary(makeLabel())
{
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    buildForm();
    selectKey(*m_source, firstChoice);
    showSource();
    restoreChoices();

    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportDialog::showSource);
    for (const QComboBox *box : {m_source, m_format, m_layout, m_theme, m_numbering, m_speed})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::showChoices);
    for (const QLineEdit *end : {m_from, m_to})
        connect(end, &QLineEdit::textEdited, this, &ExportDialog::showChoices);
    for (const QCheckBox *box : {m_coordinates, m_sentence})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::showChoices);
    connect(m_width, &QSpinBox::valueChanged, this, &ExportDialog::showChoices);
    connect(&m_previewing, &Job::failed, this,
            [this](const QString &message) { showSummary(message, true); });
    showChoices();
    resize(780, 520);
}

void ExportDialog::buildForm()
{
    for (const ExportSource &each : std::as_const(m_sources))
        m_source->addItem(each.label, each.key);
    m_layout->addItem(tr("Small boards side by side"), "sheet");
    m_layout->addItem(tr("One a page or file"), "pages");
    m_theme->addItem(tr("As in the window"), "window");
    for (const Theme &theme : Theme::all())
        m_theme->addItem(theme.name, theme.id);
    m_numbering->addItems({tr("From 1"), tr("From 0"), tr("Chess coordinates")});
    m_numbering->setCurrentIndex(
        static_cast<int>(m_sources.first().request.scene.convention.numbering));
    for (const Speed speed : {Speed::of(0.5), Speed::of(1), Speed::of(2), Speed::of(4),
                              Speed::of(8), Speed::of(15), Speed::of(30), Speed::realC64()})
        m_speed->addItem(speed.label(), speed.key());
    selectKey(*m_speed, Speed().key());
    m_width->setObjectName("width");
    m_width->setRange(0, 99'999);
    m_width->setSingleStep(100);
    m_width->setSpecialValueText(tr("Automatic"));
    m_width->setSuffix(tr(" pixels"));
    m_from->setObjectName("from");
    m_from->setAccessibleName(tr("From"));
    m_to->setObjectName("to");
    m_to->setAccessibleName(tr("To"));

    const auto pair = [](const QList<QWidget *> &widgets) {
        auto *row = new QWidget;
        auto *line = new QHBoxLayout(row);
        line->setContentsMargins({});
        for (QWidget *widget : widgets)
            line->addWidget(widget);
        row->setFocusProxy(widgets.first());
        return row;
    };
    m_form->addRow(tr("&What"), m_source);
    m_form->addRow(tr("F&rom"), pair({m_from, makeLabel(tr("to")), m_to}));
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("&Layout"), m_layout);
    m_form->addRow(tr("N&umbers"), m_numbering);
    m_form->addRow(tr("&Theme"), m_theme);
    m_form->addRow(tr("Wi&dth"), m_width);
    m_form->addRow(tr("&Speed"), m_speed);
    m_form->addRow(tr("Show"), pair({m_coordinates, m_sentence}));

    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(codeFont());
    m_text->setAccessibleName(tr("Preview"));
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    FlatStyle::makePrimary(m_export);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *choices = new QWidget;
    choices->setFixedWidth(fontMetrics().horizontalAdvance('0') * 42);
    choices->setLayout(m_form);
    m_form->setContentsMargins({});
    auto *layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(choices, 0, 0);
    layout->addWidget(m_picture, 0, 1, 1, 2);
    layout->addWidget(m_text, 0, 1, 1, 2);
    layout->addWidget(m_file, 1, 0, 1, 3);
    layout->addWidget(m_summary, 2, 0, 1, 2);
    layout->addWidget(buttons, 2, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    m_export->setDefault(true);
}

void ExportDialog::restoreChoices()
{
    const QVariantMap stored = readSettings("export");
    for (QComboBox *box : {m_format, m_layout, m_theme, m_speed})
        selectKey(*box, stored[box->objectName()]);
    m_width->setValue(numberOr(stored["width"], 0, m_width->maximum(), 0));
    m_coordinates->setChecked(flagOr(stored["coordinates"], true));
    m_sentence->setChecked(flagOr(stored["sentence"], true));
}

void ExportDialog::rememberChoices() const
{
    QVariantMap choices{{"width", m_width->value()},
                        {"coordinates", m_coordinates->isChecked()},
                        {"sentence", m_sentence->isChecked()},
                        {"folder", QFileInfo(m_file->path()).path()}};
    for (const QComboBox *box : {m_source, m_format, m_layout, m_theme, m_speed})
        choices[box->objectName()] = box->currentData();
    writeSettings("export", choices);
}

const ExportSource &ExportDialog::source() const
{
    return m_sources[m_source->currentIndex()];
}

// A name typed as board.gif asks for a GIF, whatever the list says.
void ExportDialog::followSuffix()
{
    const QString suffix = QFileInfo(m_file->path()).suffix().toLower();
    const auto named = std::ranges::find(m_formats, suffix, &Format::suffix);
    if (named != m_formats.end() && suffix != m_formats[m_format->currentIndex()].suffix)
        selectKey(*m_format, named->key);
}

void ExportDialog::showSource()
{
    const ExportRequest &base = source().request;
    const QSignalBlocker quiet(m_format);
    const QVariant earlier = m_format->currentData();
    m_formats = Format::forPictures() + Format::forData(base.subject);
    m_format->clear();
    for (const Format &format : std::as_const(m_formats))
        m_format->addItem(format.label, format.key);
    selectKey(*m_format, earlier);
    if (source().isRangeEditable) {
        m_from->setText(formatCount(base.range.from));
        m_to->setText(formatCount(base.range.from + base.range.limit - 1));
    }
}

ExportRequest ExportDialog::request() const
{
    ExportRequest request = source().request;
    request.format = m_formats[m_format->currentIndex()];
    if (source().isRangeEditable) {
        const std::optional<Count> from = parseCount(m_from->text());
        const std::optional<Count> to = parseCount(m_to->text());
        const Count least = request.subject == Subject::Steps ? 0 : 1;
        if (!from || !to || *from < least || *to < *from || *to == unlimited)
            throw Failure(
                tr("The range needs two whole numbers from %1 up, the smaller first.").arg(least));
        request.range.from = *from;
        request.range.limit = std::min(*to, source().total.value_or(unlimited)) - *from + 1;
    }
    if (const std::optional<Count> total = source().total; total && request.range.from > *total)
        failPastTheEnd(request, *total);

    request.layout = m_layout->currentData() == "sheet" ? Layout::Sheet : Layout::Pages;
    request.speed = Speed::fromKey(m_speed->currentData().toString()).value_or(Speed());
    if (m_width->value() > 0 && !request.format.is(PictureFormat::Pdf))
        request.width = m_width->value();
    if (const Theme *theme = Theme::find(m_theme->currentData().toString()))
        request.scene.theme = theme;
    request.scene.convention.numbering = static_cast<Numbering>(m_numbering->currentIndex());
    request.scene.showsCoordinates = m_coordinates->isChecked();
    request.scene.showsSentence = m_sentence->isChecked();
    checkLimits(request);
    return request;
}

Count ExportDialog::expectedCount(const ExportRequest &request) const
{
    const double estimate = request.index->plan().solutions / (request.range.fundamental ? 8 : 1);
    return request.range.limit != unlimited ? request.range.limit
                                            : static_cast<Count>(std::clamp(estimate, 1.0, 1e19));
}

void ExportDialog::showChoices()
{
    const Format &format = m_formats[m_format->currentIndex()];
    const bool isAnimation = format.is(PictureFormat::Gif);
    const bool isSeveral = source().isRangeEditable || source().request.range.limit > 1;
    m_form->setRowVisible(m_from->parentWidget(), source().isRangeEditable);
    m_form->setRowVisible(m_layout, format.isPicture() && !isAnimation && isSeveral);
    m_form->setRowVisible(m_theme, format.isPicture());
    m_form->setRowVisible(m_width, format.isPicture() && !format.is(PictureFormat::Pdf));
    m_form->setRowVisible(m_speed, isAnimation);
    m_form->setRowVisible(m_sentence->parentWidget(),
                          format.isPicture() && source().request.subject != Subject::Tree);
    m_coordinates->setEnabled(!isSeveral || isAnimation || m_layout->currentData() != "sheet");
    m_picture->setVisible(format.isPicture());
    m_text->setVisible(!format.isPicture());

    const ExportRequest &base = source().request;
    const QString name = base.subject == Subject::Solutions ? tr("%1-queens-solutions")
                         : base.subject == Subject::Tree    ? tr("%1-queens-tree")
                         : isSeveral                        ? tr("%1-queens-steps")
                                                            : tr("%1-queens-board");
    m_file->suggest(name.arg(base.scene.puzzle.size()), format.suffix);
    m_expectedBytes.reset();
    try {
        startPreview();
    } catch (const Failure &failure) {
        m_previewing.cancel();
        showSummary(failure.message(), true);
    }
}

void ExportDialog::startPreview()
{
    ExportRequest sized = request();
    const bool isEstimate = sized.range.limit == unlimited;
    sized.range.limit = expectedCount(sized);
    const bool isSteps = sized.subject == Subject::Steps;
    QString count = sized.range.limit == 1 ? (isSteps ? tr("1 step") : tr("1 solution"))
                                           : (isSteps      ? tr("%1 steps")
                                              : isEstimate ? tr("Roughly %1 solutions")
                                                           : tr("%1 solutions"))
                                                 .arg(formatCount(sized.range.limit));
    if (sized.subject == Subject::Tree)
        count = tr("1 tree");
    if (sized.isSeries())
        count = tr("%1 in numbered files").arg(count);
    showSummary(tr("%1. Making the preview…").arg(count), false);
    m_previewing.start([sized](const Task &task) { return previewExport(sized, task); },
                       [this, count](const ExportPreview &preview) {
                           m_picture->setPicture(preview.picture);
                           m_text->setPlainText(preview.text);
                           m_expectedBytes = preview.bytes;
                           showSummary(tr("%1, about %2.").arg(count, formatBytes(preview.bytes)),
                                       false);
                       });
}

void ExportDialog::showSummary(const QString &text, bool isProblem)
{
    m_summary->setText(text);
    m_summary->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::WindowText);
    m_export->setEnabled(!isProblem);
    if (isProblem) {
        m_picture->setPicture({});
        m_text->clear();
    }
}

void ExportDialog::accept()
{
    followSuffix();
    const QString path = m_file->path();
    if (!m_export->isEnabled() || !m_file->isUsable())
        return;
    const ExportRequest chosenRequest = request();
    QStringList paths;
    for (Count item = 0; chosenRequest.isSeries() && item < chosenRequest.range.limit; ++item)
        paths << numberedPath(chosenRequest, path, chosenRequest.range.from + item);
    const auto proceed = [=, this] {
        confirmOverwriting(this, paths.isEmpty() ? QStringList(path) : paths, [=, this] {
            rememberChoices();
            QDialog::accept();
            emit chosen(chosenRequest, path);
        });
    };
    const double bytes = m_expectedBytes.value_or(
        roughBytesPerItem * static_cast<double>(expectedCount(chosenRequest)));
    if (bytes > veryLargeBytes)
        confirm(this, tr("This will write about %1. Go on?").arg(formatBytes(bytes)), tr("Export"),
                proceed);
    else
        proceed();
}

} // namespace nqueens
