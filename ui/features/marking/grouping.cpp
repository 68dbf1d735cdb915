#include "features/marking/grouping.h"

#include "core/text.h"
#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace nqueens {
namespace {

// How a school system names what it hands out. The pattern matches a path up to the student's own
// name for the file. Files with one `key`, or else one `id` or `name`, are one student's.
struct Layout
{
    const char *system;
    const char *pattern;
    const char *extras = "(?!)"; // the system's own files
    // Ordinary names can fit it by chance, as hw_1_20260001_out.txt does.
    bool isLoose = false;
};

constexpr std::array layouts{
    Layout{"Moodle",
           R"(^(?:[^/]*/)*?\K(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_?/|_|$))"},
    Layout{
        "Canvas",
        R"(^(?:LATE_)?(?<name>anon_(?<id>[A-Za-z0-9]+))_(?:\d+_(?=[^/]+$)|(?=(?:text|link)\.html$)))"},
    Layout{
        "Canvas",
        R"(^(?<name>[^/]+?)_(?:LATE_)?(?<id>\d{2,})_(?:\d{3,}_(?=[^/]+$)|(?=(?:text|link)\.html$)))",
        "(?!)", true},
    // The name of a group may end in a number, as in team_12.
    Layout{
        "Canvas",
        R"(^(?<name>[^/]+)(?<!_LATE)_(?:LATE_)?(?<id>\d+)_(?:\d+_(?=[^/]+$)|(?=(?:text|link)\.html$)))",
        "(?!)", true},
    Layout{"ILIAS", R"(^(?<name>[^/]+_[^/]+_[^/_]+)_(?<id>\d+)/)", R"(^[^/]+\.xlsx?$)", true},
    Layout{
        "Blackboard",
        R"(^(?<key>[^/]+_(?<name>[^/_]+))_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_|(?<receipt>(?=\.txt$))))"},
    Layout{
        "Brightspace",
        R"(^(?<id>\d+)-\d+ - (?<name>[^/]+?) - (?<attempt>[A-Z][a-z]{2} \d+, \d{4} \d{3,4} [AP]M)(?: - |/))",
        R"(^index\.html$)"},
    Layout{"Teams",
           R"(^Submitted files/(?<key>(?<name>[^/]+)/[^/]+)/(?:Version (?<attempt>\d+)/)?)",
           "^Working files/"},
    Layout{"Teams", R"(^(?<key>(?<name>[^/]+)/[^/]+)/Version (?<attempt>\d+)/)"}};

// Whose an entry is.
struct Owner
{
    QString key; // none for an entry that is nobody's
    QString name;
    QString id = {};
    QString feedbackName = {};
    Grouping::File file = {};
    qint64 attempt = 0; // A later one is larger.
    bool fits = false;  // a layout
};

qint64 orderOf(QString attempt)
{
    if (attempt.endsWith('M'))
        return QLocale::c()
            .toDateTime(attempt.insert(attempt.size() - 5, ':'), "MMM d, yyyy h:mm AP")
            .toSecsSinceEpoch();
    return attempt.remove('-').toLongLong();
}

// The first parts of a path name the student.
Owner ownerByDepth(const QString &path, int depth)
{
    const QString top = path.section('/', 0, depth - 1);
    if (top != path)
        return {top, top, {}, top + "/feedback.pdf", {0, path.mid(top.size() + 1)}};
    const QString name = path.endsWith('/') ? path.chopped(1) : path;
    return {name, name, {}, name + "_feedback.pdf", {0, path}};
}

Owner ownerByPattern(const QString &path, const QRegularExpression &pattern)
{
    const QRegularExpressionMatch match = pattern.match(path);
    if (!match.hasMatch())
        return ownerByDepth(path, 1);
    const QString id = match.captured("id");
    const QString key = match.hasCaptured("key") ? match.captured("key")
                        : !id.isEmpty()          ? id
                                                 : match.captured("name");
    const bool isReceipt = match.hasCaptured("receipt");
    const QString own = path.mid(match.capturedEnd());
    return {'/' + key,
            match.captured("name"),
            id,
            match.captured() + (isReceipt ? "_" : "") + "feedback.pdf",
            {0, own.isEmpty() || isReceipt ? path : own, isReceipt},
            orderOf(match.captured("attempt")),
            true};
}

Grouping grouped(const QString &key, const QString &description, const QList<Owner> &owners)
{
    QHash<QString, QSet<qint64>> attempts;
    for (const Owner &owner : owners)
        attempts[owner.key] << owner.attempt;
    Grouping grouping{key, description};
    QHash<QString, qsizetype> places;
    for (const Owner &owner : owners) {
        if (owner.key.isEmpty() || owner.attempt < std::ranges::max(attempts[owner.key]))
            continue;
        if (!places.contains(owner.key)) {
            places[owner.key] = grouping.students.size();
            grouping.students << Grouping::Student{owner.name, owner.id, owner.feedbackName,
                                                   static_cast<int>(attempts[owner.key].size())};
        }
        grouping.students[places[owner.key]].files << owner.file;
    }
    return grouping;
}

// The entries that are files or empty folders, seen from inside one folder.
class Level
{
public:
    Level(const QStringList &paths, QString folder) : m_paths(paths), m_folder(std::move(folder)) {}

    template <typename OwnerOf>
    QList<Owner> owners(OwnerOf ownerOf) const
    {
        QList<Owner> all;
        for (qsizetype entry = 0; entry < m_paths.size(); ++entry) {
            const QString &path = m_paths[entry];
            if (path.endsWith('/') && m_paths.value(entry + 1).startsWith(path))
                continue;
            // What lies beside the folder is a loose file.
            const bool isInside = path.startsWith(m_folder) && path != m_folder;
            all << ownerOf(isInside ? path.mid(m_folder.size()) : path.section('/', -1), isInside);
            all.last().file.entry = entry;
        }
        return all;
    }

    QList<Owner> byDepth(int depth) const
    {
        return owners([&](const QString &path, bool isInside) {
            Owner owner = ownerByDepth(path, depth);
            owner.key += isInside ? "" : "/beside";
            return owner;
        });
    }

    // Those at this level, and how many files are in them and beside them.
    struct Contents
    {
        QSet<QString> folders;
        qsizetype below = 0;
        qsizetype loose = 0;
    };

    Contents contents() const
    {
        Contents found;
        owners([&](const QString &path, bool isInside) {
            if (isInside && path.contains('/'))
                found.folders << path.section('/', 0, 0);
            (path.contains('/') ? found.below : found.loose) += isInside ? 1 : 0;
            return Owner();
        });
        return found;
    }

    Level inside(const QString &folder) const { return {m_paths, m_folder + folder + '/'}; }

    enum class Fit : std::uint8_t { None, Partly, Wholly };

    std::pair<Fit, Grouping> by(const Layout &layout) const
    {
        const QRegularExpression pattern(layout.pattern);
        const QRegularExpression extras(layout.extras);
        qsizetype strays = 0;
        const QList<Owner> all = owners([&](const QString &path, bool isInside) {
            const Owner owner = path.contains(extras) ? Owner() : ownerByPattern(path, pattern);
            strays += isInside && !owner.fits && !owner.key.isEmpty() ? 1 : 0;
            return owner;
        });
        QHash<QString, QString> nameOfKey;
        QSet<QString> names;
        qsizetype fitting = 0;
        for (const Owner &owner : all) {
            if (!owner.fits)
                continue;
            if (nameOfKey.value(owner.key, owner.name) != owner.name)
                return {};
            nameOfKey[owner.key] = owner.name;
            names << owner.name;
            ++fitting;
        }
        if (fitting <= strays)
            return {};
        const bool isDoubtful = layout.isLoose && fitting > 1
                                && (nameOfKey.size() == 1 || 2 * names.size() <= nameOfKey.size());
        return {strays > 0 || isDoubtful ? Fit::Partly : Fit::Wholly,
                //: %1 is a school system, such as Moodle.
                grouped(QString(layout.system).toLower(),
                        Text::tr("As %1 names them").arg(layout.system), all)};
    }

private:
    QStringList m_paths;
    QString m_folder;
};

QList<QList<qsizetype>> entriesOf(const Grouping &grouping)
{
    QList<QList<qsizetype>> rows;
    for (const Grouping::Student &student : grouping.students) {
        rows.emplace_back();
        for (const Grouping::File &file : student.files)
            rows.last() << file.entry;
    }
    return rows;
}

} // namespace

QList<Grouping> groupingsOf(const QStringList &paths)
{
    QList<Grouping> likely;
    QList<Grouping> possible;
    QList<Level> levels{{paths, {}}};
    bool isClass = true; // and not one student's folder among other students' files
    while (true) {
        for (const Layout &layout : layouts) {
            if (const auto [fit, grouping] = levels.last().by(layout); fit != Level::Fit::None)
                (fit == Level::Fit::Wholly ? likely : possible) << grouping;
        }
        if (!isClass && likely.isEmpty())
            levels.removeLast();
        const auto [folders, below, loose] = levels.last().contents();
        if (!isClass || !likely.isEmpty() || folders.size() != 1 || below < 2)
            break;
        levels << levels.last().inside(*folders.begin());
        isClass = loose <= std::max<qsizetype>(1, levels.last().contents().folders.size());
    }
    const Level &level = levels.last();
    likely << grouped("entries", Text::tr("Each folder, and each loose file"), level.byDepth(1))
           << possible;
    if (levels.size() > 1)
        likely << grouped("outer", Text::tr("The folder around them"),
                          levels[levels.size() - 2].byDepth(1));
    likely << grouped("inner", Text::tr("Each entry of those folders"), level.byDepth(2))
           << grouped("files", Text::tr("Each file"), level.byDepth(1000));

    QList<Grouping> distinct;
    for (const Grouping &grouping : std::as_const(likely)) {
        // A school system's names are worth offering for their IDs alone.
        const bool hasIds = !grouping.students.isEmpty() && !grouping.students.first().id.isEmpty();
        if (std::ranges::none_of(distinct, [&](const Grouping &other) {
                return other.key == grouping.key
                       || (!hasIds && entriesOf(other) == entriesOf(grouping));
            }))
            distinct << grouping;
    }
    return distinct;
}

QStringList formerGroupingKeys()
{
    return {"1.1.0", "1.1.0-inner"};
}

Grouping formerGrouping(const QString &key, const QStringList &paths)
{
    const QRegularExpression first(
        R"(^(?<name>[^/]+?)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)(?:_?/|_|$))");
    const QRegularExpression second(
        R"(^(?<name>[^/]+?)_(?:LATE_)?(?<id>\d+)_(?:\d+_(?=[^/]+$)|(?=text\.html$)))");
    QList<Owner> owners;
    for (const QString &whole : paths) {
        const QString path = key.endsWith("inner") ? whole.section('/', 1) : whole;
        Owner owner = ownerByPattern(path, first);
        owner = owner.fits ? owner : ownerByPattern(path, second);
        owner.file.entry = owners.size();
        owners << owner;
    }
    return grouped(key, Text::tr("As when you marked them"), owners);
}

} // namespace nqueens
