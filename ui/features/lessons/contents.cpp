#include "features/lessons/contents.h"

#include "core/failure.h"
#include "core/language.h"
#include "core/text.h"
#include "core/textfile.h"
#include "features/lessons/puzzlefile.h"
#include <QCryptographicHash>
#include <QDir>

namespace nqueens {
namespace {

Contents parseText(const QByteArray &bytes, const Habits &habits)
{
    const QString text = QString::fromUtf8(bytes);
    if (text.trimmed().startsWith('{') && holdsLesson(text))
        return readLessonJson(bytes);
    try {
        return parsePuzzles(text, habits);
    } catch (const Failure &) {
        // A lesson that is too damaged to be told by its keys.
        if (text.trimmed().startsWith('{'))
            return readLessonJson(bytes);
        throw;
    }
}

template <typename Read>
auto namingFile(const QString &path, Read read)
{
    try {
        return read();
    } catch (const Failure &failure) {
        throw Failure(Text::tr("%1: %2").arg(QDir::toNativeSeparators(path), failure.message()));
    }
}

void translateReady(Lesson &lesson)
{
    lesson.title = translatedResource("Ready lessons", lesson.title);
    for (Note &note : lesson.notes) {
        for (QString *words : {&note.text, &note.cue})
            *words = translatedResource("Ready lessons", *words);
    }
}

} // namespace

Lesson asLesson(const Contents &contents)
{
    if (const auto *lesson = std::get_if<Lesson>(&contents))
        return *lesson;
    return {.puzzle = onlyPuzzleOf(std::get<TextBoards>(contents))};
}

QByteArray fingerprintOf(const QByteArray &text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

Contents parseContents(const QByteArray &bytes, const Habits &habits)
{
    checkTextSize(bytes.size(), Lesson::mostMegabytes);
    return parseText(decodeUnicode(bytes), habits);
}

bool isReadyLesson(const QString &path)
{
    return path.startsWith(":/lessons/");
}

Contents readContents(const QString &path, const Habits &habits)
{
    return namingFile(path, [&] {
        const QByteArray text = readTextFile(path, Lesson::mostMegabytes);
        Contents contents = parseText(text, habits);
        if (auto *lesson = std::get_if<Lesson>(&contents)) {
            lesson->fingerprint = fingerprintOf(text);
            if (isReadyLesson(path))
                translateReady(*lesson);
        }
        return contents;
    });
}

Lesson readLessonFile(const QString &path, const Habits &habits)
{
    const Contents contents = readContents(path, habits);
    return namingFile(path, [&] { return asLesson(contents); });
}

} // namespace nqueens
