#include "features/lessons/lessonjson.h"

#include "backtracking/methodsetting.h"
#include "core/failure.h"
#include "features/lessons/puzzlefile.h"

#include "core/text.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace nqueens {
namespace {

constexpr QStringView draftKey = u"editorBoard";
constexpr std::array approachKeys{"", "steps", "play", "jump"};
constexpr qint64 noLimit = std::numeric_limits<qint64>::max();

// Reads the keys of one object, and names the place of whatever is wrong with them.
struct Fields
{
    QJsonObject object;
    qsizetype note = 0; // its number, if the object is a note
    bool isDraft = false;

    [[noreturn]] void fail(const QString &key, const QString &expected) const
    {
        //: %1 is a key of a lesson file, and %2 what its value should be, such as "text in quotes".
        throw Failure(
            (note > 0
                 ? Text::tr("\"%1\" of note %3 must be %2.").replace("%3", QString::number(note))
             : isDraft ? Text::tr("\"%1\" of the editor's board must be %2.")
                       : Text::tr("\"%1\" must be %2."))
                .arg(key, expected));
    }

    QJsonValue typed(const QString &key, QJsonValue::Type type, const QString &expected) const
    {
        const QJsonValue value = object[key];
        if (value.type() != type && !value.isUndefined() && !value.isNull())
            fail(key, expected);
        return value;
    }

    qint64 number(const QString &key, qint64 least, qint64 most,
                  std::optional<qint64> fallback = {}) const
    {
        const qint64 value =
            !object.contains(key) && fallback ? *fallback : object[key].toInteger(least - 1);
        if (value < least || value > most) {
            fail(key, most == noLimit
                          ? Text::tr("a whole number from %1 up").arg(least)
                          : Text::tr("a whole number from %1 to %2").arg(least).arg(most));
        }
        return value;
    }

    QString text(const QString &key) const
    {
        return typed(key, QJsonValue::String, Text::tr("text in quotes")).toString();
    }
    QJsonArray list(const QString &key) const
    {
        return typed(key, QJsonValue::Array, Text::tr("a list in [ ]")).toArray();
    }
    std::optional<Method> method() const
    {
        const std::optional<Method> read = readMethod(object["method"].toVariant());
        if (!read && object.contains("method"))
            fail(
                "method",
                Text::tr(
                    R"(an object with "prune" (none, columns, forward or arc), "pick" (top or fewest) and "order" (left, middle or least))"));
        return read;
    }

    View view() const
    {
        return View(typed("view", QJsonValue::Object, Text::tr("an object in { }"))
                        .toObject()
                        .toVariantMap());
    }
};

// In format 1 the key "method" was free, so a lesson or a note may have it for a use of its own.
QJsonObject migrated(QJsonObject object, qint64 format)
{
    if (format == 1 && object.contains("method") && !readMethod(object.value("method").toVariant()))
        object.insert("ownMethod", object.take("method"));
    return object;
}

std::vector<Square> readSquares(const Fields &fields, const QString &key, const Puzzle &puzzle)
{
    std::vector<Square> squares;
    for (const auto &entry : fields.list(key)) {
        const QJsonArray pair = entry.toArray();
        const auto line = [&](int at) { return std::max(pair.at(at).toInt(), 0) - 1; };
        squares.push_back({line(0), line(1)});
        if (pair.size() != 2 || !puzzle.isOnBoard(squares.back())) {
            throw Failure(Text::tr("Entry %1 of \"%2\" must be [row, column], each from 1 to %3.")
                              .arg(squares.size())
                              .arg(key)
                              .arg(puzzle.size()));
        }
    }
    return squares;
}

Puzzle readPuzzle(const Fields &fields)
{
    Puzzle puzzle(static_cast<int>(fields.number("size", 1, maxSize)));
    for (const Square square : readSquares(fields, "queens", puzzle))
        puzzle.setGiven(square);
    for (const Square square : readSquares(fields, "blocked", puzzle))
        puzzle.setBlocked(square);
    return puzzle;
}

// A race counts queens, and a note on it may hold a step of the search from release 1.1.0. So its
// place has a key of its own. `view` is that of the notes so far.
const char *keyOfPlace(const View &ofNote, View &view)
{
    return view.take(setting::page, ofNote)[setting::page] == "compare" ? "place" : "step";
}

Approach approachOf(const QJsonObject &note)
{
    for (std::size_t at = 0; at < approachKeys.size(); ++at) {
        if (note["approach"] == approachKeys[at])
            return static_cast<Approach>(at);
    }
    return Approach::ByDistance;
}

// An older file may use these keys for its own ends, so a value stays until the teacher changes it.
void putDelivery(QJsonObject &entry, const Note &note)
{
    const auto put = [&](const char *key, bool isUnchanged, bool isUsual, const QJsonValue &value) {
        if (!isUnchanged && isUsual)
            entry.remove(QLatin1String(key));
        else if (!isUnchanged)
            entry[QLatin1String(key)] = value;
    };
    put("markdown", note.source["markdown"].toBool() == note.isMarkdown, !note.isMarkdown, true);
    put("cue", note.source["cue"].toString() == note.cue, note.cue.isEmpty(), note.cue);
    put("approach", approachOf(note.source) == note.approach, note.approach == Approach::ByDistance,
        approachKeys[static_cast<std::size_t>(note.approach)]);
}

Note readNote(const QJsonValue &entry, qsizetype number, qint64 format, View &view)
{
    if (!entry.isObject())
        throw Failure(Text::tr("Note %1 must be an object in { }.").arg(number));
    const Fields fields{migrated(entry.toObject(), format), number};
    Note note{static_cast<Count>(fields.number(keyOfPlace(fields.view(), view), 0, noLimit, 0)),
              fields.text("text"),
              {},
              fields.object,
              fields.view(),
              fields.method(),
              fields.object["markdown"].toBool(),
              fields.object["cue"].toString(),
              approachOf(fields.object)};
    if (fields.object.contains("size"))
        note.size = static_cast<int>(fields.number("size", 1, maxSize));
    return note;
}

QJsonObject readObject(const QByteArray &text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        refuseWrapping(QString::fromUtf8(text));
        throw Failure(Text::tr("Line %1: The JSON is damaged: %2.")
                          .arg(text.left(error.offset).count('\n') + 1)
                          .arg(error.errorString()));
    }
    // Qt keeps a byte order mark inside a string at some times and drops it at others, so saving
    // could turn two keys into one.
    return QJsonDocument::fromJson(
               document.toJson(QJsonDocument::Compact).replace("\xEF\xBB\xBF", ""))
        .object();
}

QJsonArray toJson(const std::vector<Square> &squares)
{
    QJsonArray list;
    for (const Square square : squares)
        list.append(QJsonArray{square.row + 1, square.column + 1});
    return list;
}

QJsonObject withPuzzle(QJsonObject json, const Puzzle &puzzle)
{
    json["size"] = puzzle.size();
    json["queens"] = toJson(puzzle.givenQueens());
    json["blocked"] = toJson(puzzle.blockedSquares());
    return json;
}

void putMethod(QJsonObject &json, Method method, Method usual)
{
    if (method != usual)
        json["method"] = QJsonObject::fromVariantMap(storedMethod(method));
    else
        json.remove("method");
}

// Each note has the whole view, and a program's output is too long to be written for each of them.
QJsonObject withoutLongRepeats(const View &view, QVariantMap &inherited)
{
    const auto isLong = [](const QVariant &part) { return part.toString().size() > 200; };
    QVariantMap own = view.stored();
    own.removeIf([&](QVariantMap::iterator entry) {
        return std::ranges::any_of(entry->toMap(), isLong)
               && *entry == inherited.value(entry.key());
    });
    inherited.insert(own);
    return QJsonObject::fromVariantMap(own);
}

// A step past the limit is past the end of any search, as the limit is.
qint64 toJson(Count step)
{
    return static_cast<qint64>(std::min<Count>(step, noLimit));
}

} // namespace

Lesson readLessonJson(const QByteArray &text)
{
    const QJsonObject object = readObject(text);
    const qint64 format = Fields{object}.number("format", 1, noLimit);
    if (format > Lesson::newestFormat)
        throw Failure(
            Text::tr("It has format %1, from a newer nqueens. Upgrade to open it.").arg(format));

    const Fields fields{migrated(object, format)};
    Lesson lesson{.puzzle = readPuzzle(fields),
                  .title = fields.text("title"),
                  .step = static_cast<Count>(fields.number("step", 0, noLimit, 0)),
                  .view = fields.view(),
                  .source = fields.object,
                  .method = fields.method().value_or(Method{})};
    if (fields.object.contains(draftKey))
        lesson.draft = readPuzzle({fields.object[draftKey].toObject(), 0, true});
    const QString by = fields.text("by").toLower();
    if (!by.isEmpty() && by != "rows" && by != "columns")
        fields.fail("by", Text::tr(R"("rows" or "columns")"));
    // Step numbers hold only for one order of search, so a lesson always fixes it.
    lesson.fill = by == "columns" ? Fill::Columns : Fill::Rows;
    View view = lesson.view;
    for (const auto &entry : fields.list("notes"))
        lesson.notes << readNote(entry, lesson.notes.size() + 1, format, view);
    return lesson;
}

QByteArray writeLesson(const Lesson &lesson)
{
    QJsonArray notes;
    View view = lesson.view;
    QVariantMap inherited = lesson.view.stored();
    for (const Note &note : lesson.notes) {
        QJsonObject entry = note.source;
        entry["step"] = entry["step"].toInteger();
        if (const char *key = keyOfPlace(note.view, view); note.step > 0 || entry.contains(key))
            entry[key] = toJson(note.step);
        entry["text"] = note.text;
        putDelivery(entry, note);
        if (note.size)
            entry["size"] = *note.size;
        if (note.view != View())
            entry["view"] = withoutLongRepeats(note.view, inherited);
        putMethod(entry, lesson.methodOf(note), lesson.method);
        notes.append(entry);
    }
    QJsonObject json = withPuzzle(lesson.source, lesson.puzzle);
    json.remove(draftKey);
    if (lesson.draft)
        json[draftKey] = withPuzzle({}, *lesson.draft);
    json["format"] = Lesson::newestFormat;
    putMethod(json, lesson.method, {});
    json["title"] = lesson.title;
    json["by"] = lesson.fill == Fill::Columns ? "columns" : "rows";
    json["step"] = toJson(lesson.step);
    json["view"] = QJsonObject::fromVariantMap(lesson.view.stored());
    json["notes"] = notes;
    const QByteArray text = QJsonDocument(json).toJson();
    if (text.size() > Lesson::mostMegabytes << 20) {
        throw Failure(Text::tr("The lesson would be larger than the limit of %1 MB, and could not "
                               "be opened again. Shorten its notes.")
                          .arg(Lesson::mostMegabytes),
                      Failure::Kind::CannotWrite);
    }
    return text;
}

} // namespace nqueens
