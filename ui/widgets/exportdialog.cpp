#include "widgets/exportdialog.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "core/settings.h"
#include "output/export.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"

#include "core/language.h"
#include "widgets/filefield.h"
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardItemModel>

namespace nqueens {
namespace {

constexpr double veryLargeBytes = 2e8;
// Stands in for the size until the preview has measured it.
constexpr double roughBytesPerItem = 100;

} // namespace

ExportDialog::ExportDialog(QList<ExportSource> sources, const QString &firstChoice, QWidget *parent)
    : PreviewDialog(tr("Export"), parent), m_sources(std::move(sources)),
      m_choices(readSettings("export")), m_source(makeChoice("source")),
      m_format(makeChoice("format")), m_layout(makeChoice("layout")),
      m_notesLayout(makeChoice("notesLayout")), m_pane(makeChoice("pane")),
      m_theme(makeChoice("theme")), m_numbering(makeChoice("numbering")),
      m_speed(makeChoice("speed")), m_paper(makeChoice("paper")), m_from(new QLineEdit),
      m_to(new QLineEdit), m_width(makeNumber("width", 0, 99'999, 0)),
      m_coordinates(
          makeCheckBox("coordinates", tr("&Coordinates"), tr("Number the rows and columns"))),
      m_sentence(
          makeCheckBox("sentence", tr("Se&ntence"), tr("Say under the board what it shows"))),
      m_plain(makeCheckBox("plain", tr("Just the board and the queens"),
                           tr("Leave out every mark, number and word")))
{
    m_sources.removeIf([](const ExportSource &each) { return formatsFor(each).isEmpty(); });
    fillLists();
    buildForm();
    selectKey(*m_source, firstChoice);
    restoreChoices();
    showSource();

    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportDialog::showSource);
    for (const QComboBox *box : storedLists() + QList{m_source, m_format, m_numbering})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::showChoices);
    for (const QLineEdit *end : {m_from, m_to})
        connect(end, &QLineEdit::textEdited, this, &ExportDialog::showChoices);
    for (const QCheckBox *box : {m_coordinates, m_sentence, m_plain, m_tree.rejected})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::showChoices);
    for (const QSpinBox *box : {m_width, m_tree.depth})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::showChoices);

    showChoices();
    resize(780, 520);
}

void ExportDialog::fillLists()
{
    for (const ExportSource &each : std::as_const(m_sources))
        m_source->addItem(each.label, each.key);
    m_layout->addItem(tr("Several on a page"), "sheet");
    m_layout->addItem(tr("One a page or file"), "pages");
    m_layout->addItem(tr("A poster"), "poster");
    for (const QPageSize::PageSizeId paper : posterPapers)
        m_paper->addItem(QPageSize::name(paper), QPageSize::key(paper));
    selectKey(*m_paper, localPaper().key());
    m_notesLayout->addItem(tr("Slides, one for each note"), "pages");
    m_notesLayout->addItem(tr("Handout, several on a page"), "sheet");
    m_pane->addItem(QString(), "usual");
    m_pane->addItem(QString(), "tree");
    m_pane->addItem(tr("The code"), "code");
    m_theme->addItem(QString(), "window");
    for (const Theme &theme : Theme::all())
        m_theme->addItem(theme.name(), theme.id);
    m_numbering->addItems({QString(), tr("From 1"), tr("From 0"), tr("Chess coordinates")});
    for (const Speed speed :
         {Speed::guided(), Speed::of(0.5), Speed::of(1), Speed::of(2), Speed::of(4), Speed::of(8),
          Speed::of(15), Speed::of(30), Speed::realC64()})
        m_speed->addItem(speed.label(), speed.key());
}

void ExportDialog::buildForm()
{
    m_width->setSingleStep(100);
    m_width->setSpecialValueText(tr("Automatic"));
    m_width->setSuffix(tr(" pixels"));
    m_from->setObjectName("from");
    describe(*m_from, tr("From"), tr("The first step or solution"));
    m_to->setObjectName("to");
    describe(*m_to, tr("To"), tr("The last step or solution"));
    QWidget *range = makeRow({m_from, makeLabel(tr("to")), m_to});
    range->findChild<QLabel *>()->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    addChoice(tr("&What"), m_source, tr("What to export"));
    addChoice(tr("F&rom"), range, {});
    addChoice(tr("&Format"), m_format, tr("The kind of file"));
    addChoice(tr("&Layout"), m_layout, tr("How several boards are set out"));
    addChoice(tr("Paper"), m_paper, tr("The size of the poster"));
    addChoice(tr("La&yout"), m_notesLayout, tr("How the notes are set out"));
    addChoice(tr("&Beside it"), m_pane, tr("What stands beside the board"));
    addChoice(tr("N&odes"), m_tree.nodes, tr("How the nodes are drawn"));
    addChoice(tr("Ord&er"), m_tree.numbers, tr("How the nodes are numbered"));
    addChoice(tr("De&pth"), m_tree.depth, tr("How many levels are drawn"));
    form().addRow(QString(), m_tree.rejected);
    addChoice(tr("N&umbers"), m_numbering, tr("How rows and columns are named"));
    addChoice(tr("&Theme"), m_theme, tr("The picture's colours"));
    addChoice(tr("Wi&dth"), m_width, tr("The picture's width"));
    addChoice(tr("&Speed"), m_speed, tr("How fast it plays"));
    addChoice(tr("Show"), makeRow({m_coordinates, m_sentence}), {});
    form().addRow(QString(), m_plain);
    addButton("export", tr("Export"), tr("Write the file"));
}

QList<QComboBox *> ExportDialog::storedLists() const
{
    return {m_layout, m_notesLayout, m_paper, m_theme, m_speed, m_tree.nodes, m_tree.numbers};
}

void ExportDialog::restoreChoices()
{
    for (QComboBox *box : storedLists())
        selectKey(*box, m_choices.value(box->objectName()));
    for (QSpinBox *box : {m_width, m_tree.depth})
        box->setValue(numberOr(m_choices.value(box->objectName()), 0, box->maximum(), 0));
    for (QCheckBox *box : {m_coordinates, m_sentence, m_plain, m_tree.rejected})
        box->setChecked(
            flagOr(m_choices.value(box->objectName()), box == m_coordinates || box == m_sentence));
}

void ExportDialog::noteChoices()
{
    for (const QComboBox *box : storedLists() + QList{m_source})
        m_choices[box->objectName()] = box->currentData();
    for (const QSpinBox *box : {m_width, m_tree.depth})
        m_choices[box->objectName()] = box->value();
    for (const QCheckBox *box : {m_coordinates, m_sentence, m_plain, m_tree.rejected})
        m_choices[box->objectName()] = box->isChecked();
    for (const QComboBox *box : {m_format, m_pane})
        m_choices[keyOf(*box)] = box->currentData();
    if (source().isRangeEditable) {
        m_choices[source().key + "From"] = m_from->text();
        m_choices[source().key + "To"] = m_to->text();
    }
}

// A lesson has its own format and pane, since what suits a board seldom suits it.
QString ExportDialog::keyOf(const QComboBox &box) const
{
    if (&box == m_pane && !traits().hasNotes && !traits().ownPane.isEmpty())
        return "paneOfRun-" + source().key;
    return traits().hasNotes ? box.objectName() + "OfNotes" : box.objectName();
}

const ExportSource &ExportDialog::source() const
{
    return m_sources[m_source->currentIndex()];
}

// A name typed as board.gif asks for a GIF, whatever the list says.
void ExportDialog::followSuffix()
{
    const QString suffix = file().typedSuffix();
    const auto named = std::ranges::find(m_formats, suffix, &Format::suffix);
    if (named != m_formats.end() && suffix != m_formats[m_format->currentIndex()].suffix)
        selectKey(*m_format, named->key);
}

void ExportDialog::showSource()
{
    const QSignalBlocker quietFormat(m_format);
    const QSignalBlocker quietPane(m_pane);
    m_formats = formatsFor(source());
    const int poster = m_layout->findData("poster");
    static_cast<QStandardItemModel *>(m_layout->model())
        ->item(poster)
        ->setEnabled(traits().hasPoster);
    if (!traits().hasPoster && m_layout->currentIndex() == poster) {
        const QSignalBlocker quietLayout(m_layout);
        m_layout->setCurrentIndex(0);
    }
    m_format->clear();
    for (const Format &format : std::as_const(m_formats))
        m_format->addItem(format.label, format.key);
    if (traits().hasNotes)
        selectKey(*m_format, "pdf");
    m_pane->setItemText(1, traits().ownPane.isEmpty() ? tr("The tree") : traits().ownPane);
    m_pane->setCurrentIndex(!traits().ownPane.isEmpty() && source().isRangeEditable ? 1 : 0);
    for (QComboBox *box : {m_format, m_pane})
        selectKey(*box, m_choices.value(keyOf(*box)));

    const QString usual = traits().hasNotes ? tr("As in the lesson") : tr("As in the window");
    m_theme->setItemText(0, usual);
    m_numbering->setItemText(0, usual);
    m_pane->setItemText(0, traits().hasNotes ? usual : tr("Nothing"));
    if (source().isRangeEditable)
        showRange();
}

// The last one, unless it starts past the end of this search.
void ExportDialog::showRange()
{
    const ExportRequest &base = source().request;
    const std::optional<Count> from = parseCount(m_choices.value(source().key + "From").toString());
    const std::optional<Count> to = parseCount(m_choices.value(source().key + "To").toString());
    const bool isKept = from && to && *from <= source().total.value_or(unlimited);
    m_from->setText(formatCount(isKept ? *from : base.first));
    m_to->setText(formatCount(isKept ? *to : base.first + base.count - 1));
}

void ExportDialog::takeRange(ExportRequest &request) const
{
    const std::optional<Count> from = parseCount(m_from->text());
    const std::optional<Count> to = parseCount(m_to->text());
    const Count least = traits().firstItem;
    if (!from || !to || *from < least || *to < *from || *to == unlimited)
        throw Failure(
            tr("The range needs two whole numbers from %1 up, the smaller first.").arg(least));
    const Count total = source().total.value_or(unlimited);
    if (*from > total)
        throw Failure(request.document->pastTheEnd(*from, total));
    request.first = *from;
    request.count = std::min(*to, total) - *from + 1;
}

bool ExportDialog::offersPlain() const
{
    return m_formats[m_format->currentIndex()].isPicture() && !traits().isOverview
           && !traits().hasNotes;
}

ExportRequest ExportDialog::request() const
{
    ExportRequest request = source().request;
    if (source().isRangeEditable)
        takeRange(request);
    m_tree.applyTo(request.tree);
    request.keepsTheme = m_theme->currentIndex() == 0;
    request.keepsNumbering = m_numbering->currentIndex() == 0;
    request.format = m_formats[m_format->currentIndex()];
    const QList<Layout> layouts = layoutsFor(source(), request.format);
    const QVariant key = (traits().hasNotes ? m_notesLayout : m_layout)->currentData();
    const Layout wanted = key == "sheet"    ? Layout::Sheet
                          : key == "poster" ? Layout::Poster
                                            : Layout::Pages;
    // A poster that is too full is refused with its limit.
    request.layout = layouts.size() > 1 && (isSeveral() || traits().hasNotes)
                             && (wanted != Layout::Poster || request.format.hasLayouts())
                         ? wanted
                         : layouts.first();
    request.paper = posterPapers[m_paper->currentIndex()];
    request.speed = Speed::fromKey(m_speed->currentData().toString()).value_or(Speed());
    if (m_width->value() > 0 && request.format.hasPixels())
        request.width = m_width->value();
    if (traits().takesPanes && m_pane->currentIndex() > 0)
        request.view.set(setting::panes, {m_pane->currentData().toString()});
    if (const Theme *theme = Theme::find(m_theme->currentData().toString()))
        request.scene.theme = theme;
    if (m_numbering->currentIndex() > 0)
        request.scene.convention.numbering =
            static_cast<Numbering>(m_numbering->currentIndex() - 1);
    request.scene.showsCoordinates = m_coordinates->isChecked();
    request.scene.showsSentence = m_sentence->isChecked();
    if (offersPlain() && m_plain->isChecked())
        request.scene.makePlain();
    checkLimits(request);
    return request;
}

void ExportDialog::showChoices()
{
    noteChoices();
    const ExportRequest &base = source().request;
    const Format &format = m_formats[m_format->currentIndex()];
    const bool isTree = traits().isTree;

    const bool hasLayouts = format.hasLayouts() && layoutsFor(source(), format).size() > 1;
    const bool isLatex = format.is(PictureFormat::Latex);
    const bool hasPane = format.isPicture() && !isLatex && traits().takesPanes;
    form().setRowVisible(m_from->parentWidget(), source().isRangeEditable);
    form().setRowVisible(m_layout, hasLayouts && isSeveral() && !traits().hasNotes);
    form().setRowVisible(m_notesLayout, hasLayouts && traits().hasNotes);
    form().setRowVisible(m_pane, hasPane);
    for (QWidget *field :
         QList<QWidget *>{m_tree.nodes, m_tree.numbers, m_tree.depth, m_tree.rejected})
        form().setRowVisible(field, isTree);
    form().setRowVisible(m_paper, hasLayouts && isSeveral() && traits().hasPoster
                                      && m_layout->currentData() == "poster");
    form().setRowVisible(m_plain, offersPlain());
    m_sentence->parentWidget()->setEnabled(!offersPlain() || !m_plain->isChecked());
    m_sentence->setEnabled(!isLatex);
    form().setRowVisible(m_theme, format.isPicture() && !isLatex);
    form().setRowVisible(m_numbering, !std::holds_alternative<C64Program>(format.kind));
    form().setRowVisible(m_width, format.hasPixels());
    form().setRowVisible(m_speed, format.plays());
    form().setRowVisible(m_sentence->parentWidget(), format.isPicture() && !traits().isOverview);

    // The handout must not take the place of the slides.
    const bool isHandout =
        hasLayouts && traits().hasNotes && m_notesLayout->currentData() == "sheet";
    const QString name = base.document->fileName(base, source().isRangeEditable);
    file().suggest(isHandout ? tr("%1-handout").arg(name) : name, format.suffix);
    m_expectedBytes.reset();
    try {
        startPreview();
    } catch (const Failure &failure) {
        showObstacle(failure.message());
    }
}

void ExportDialog::startPreview()
{
    ExportRequest sized = request();
    m_coordinates->setEnabled(!sized.isSheet() || sized.hasNotesOrPanes());
    const QString items = sized.document->describe(sized);
    const QString count = sized.isSeries() ? tr("%1 in numbered files").arg(items) : items;
    sized.count = sized.document->expectedCount(sized);
    showSummary(tr("%1. Making the preview…").arg(count));
    previewing().start(
        [sized](const Task &task) { return previewExport(sized, task); },
        [this, count, remark = sized.document->remark(sized)](const ExportPreview &preview) {
            showPreview(preview.picture, preview.text);
            m_expectedBytes = preview.bytes;
            //: Such as "20 steps, about 1.5 MB."
            showSummary(
                inTurn({tr("%1, about %2.").arg(count, formatBytes(preview.bytes)), remark}));
        });
}

void ExportDialog::accept()
{
    followSuffix();
    const QString path = file().path();
    if (!canWrite())
        return;
    const ExportRequest chosenRequest = request();
    const auto write = [=, this](const QStringList &paths) {
        finish(paths, [=, this] {
            // The folder has just been stored, and is newer than the one read at the start.
            m_choices.remove("folder");
            writeSettings("export", m_choices);
            emit chosen(chosenRequest, path, paths.first());
        });
    };
    const auto proceed = [=, this] {
        if (chosenRequest.isSeries())
            m_naming.start([=](const Task &task) { return pathsOf(chosenRequest, path, task); },
                           write);
        else
            write({path});
    };
    const double bytes = m_expectedBytes.value_or(
        roughBytesPerItem
        * static_cast<double>(chosenRequest.document->expectedCount(chosenRequest)));
    if (bytes > veryLargeBytes)
        confirm(this, tr("This will write about %1. Go on?").arg(formatBytes(bytes)), tr("Export"),
                proceed);
    else
        proceed();
}

} // namespace nqueens
