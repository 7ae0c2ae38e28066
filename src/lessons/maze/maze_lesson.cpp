#include "lessons/maze/maze_lesson.h"

#include "lessons/maze/files/maze_reader.h"
#include "lessons/maze/files/maze_writer.h"
#include "lessons/maze/guided_map.h"
#include "lessons/maze/maze_gallery.h"
#include "lessons/maze/maze_generator.h"
#include "lessons/maze/maze_interview.h"
#include "lessons/maze/maze_questions.h"
#include "lessons/maze/maze_run.h"
#include "trace/refusal.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void refuseMixtures(const OptionReader& options)
{
    QStringList others{u"rows"_s, u"columns"_s, u"seed"_s, u"loops"_s};
    for (const QString& source : {u"file"_s, u"text"_s, u"example"_s, u"gallery"_s, u"ask"_s}) {
        options.refuseTogether(source, others);
        others << source;
    }
    options.refuseTogether(u"break"_s, {u"ask"_s, u"fog"_s});
    options.refuseTogether(u"no-treasure"_s, {u"treasure"_s, u"ask"_s});
    for (const QString& hint : {u"wall"_s, u"start"_s, u"treasure"_s}) {
        if (options.has(hint) && !options.has(u"file"_s) && !options.has(u"text"_s))
            throw Refusal(QObject::tr("It describes a maze file. Name one with --file."), hint);
    }
    if (options.has(u"answers"_s) && !options.has(u"ask"_s))
        throw Refusal(QObject::tr("They belong to a guided search. Add --ask."), u"answers"_s);
}

std::optional<QPoint> readCell(const OptionReader& options, const QString& name)
{
    if (!options.has(name))
        return std::nullopt;
    const std::optional<QPoint> cell = parseCell(options.text(name));
    if (!cell)
        throw Refusal(QObject::tr("%1 is not allowed. Give a row and a column from 0, such as 2,5.")
                          .arg(quoted(options.text(name))),
                      name);
    return cell;
}

MazeHints readHints(const OptionReader& options)
{
    if (options.has(u"wall"_s) && options.text(u"wall"_s).isEmpty())
        throw Refusal(QObject::tr("Give at least one character."), u"wall"_s);
    return {options.text(u"wall"_s), readCell(options, u"start"_s), readCell(options, u"treasure"_s),
            options.has(u"no-treasure"_s)};
}

QString readAnswers(const OptionReader& options)
{
    QString answers = options.text(u"answers"_s).toLower();
    if (answers.size() > mostAnswers || answers.count(u'y') + answers.count(u'n') != answers.size())
        throw Refusal(QObject::tr("Give a y or an n for each answer, and at most %1 of them.")
                          .arg(toGroupedDigits(mostAnswers)),
                      u"answers"_s);
    return answers;
}

GalleryMaze chosenFromGallery(const OptionReader& options)
{
    const QList<GalleryMaze> gallery = mazeGallery();
    QStringList names;
    for (const GalleryMaze& entry : gallery)
        names << entry.name;
    return gallery[options.has(u"example"_s) ? 0 : options.choice(u"gallery"_s, names)];
}

/// With the point that it makes, if it is one of the gallery's.
std::pair<Maze, MazePoint> chosenMaze(const OptionReader& options)
{
    if (options.has(u"ask"_s))
        return {mazeOfAnswers(readAnswers(options)), {}};
    if (options.has(u"file"_s))
        return {readMazeFile(options.text(u"file"_s), readHints(options)), {}};
    if (options.has(u"text"_s))
        return {parseMaze(options.text(u"text"_s), readHints(options)), {}};
    if (options.has(u"example"_s) || options.has(u"gallery"_s)) {
        const GalleryMaze entry = chosenFromGallery(options);
        return {entry.maze,
                options.has(u"no-treasure"_s) ? MazePoint() : MazePoint{entry.point, entry.tellsTotal}};
    }
    return {generateMaze({options.integer(u"rows"_s, 1, Maze::longestSide),
                          options.integer(u"columns"_s, 1, Maze::longestSide), options.seed(u"seed"_s),
                          options.has(u"loops"_s)}),
            {}};
}

} // namespace

QString MazeLesson::id() const
{
    return u"maze"_s;
}

QString MazeLesson::title() const
{
    return QObject::tr("Maze");
}

QString MazeLesson::summary() const
{
    return QObject::tr("Exhaustive search with marks and backtracking");
}

QList<OptionSpec> MazeLesson::optionSpecs() const
{
    const QString side = toGroupedDigits(Maze::longestSide);
    return {
        {u"rows"_s, QObject::tr("Rows"), u"N"_s, u"10"_s, QObject::tr("number of rows, 1 to %1").arg(side)},
        {u"columns"_s, QObject::tr("Columns"), u"N"_s, u"20"_s,
         QObject::tr("number of columns, 1 to %1").arg(side)},
        {u"seed"_s, QObject::tr("Seed"), u"S"_s, u"1"_s, QObject::tr("chooses the generated maze")},
        {u"loops"_s, QObject::tr("Loops"), {}, {}, QObject::tr("generate a maze with loops")},
        {u"no-treasure"_s, QObject::tr("Treasure"), {}, {}, QObject::tr("take the treasure out")},
        {u"example"_s, QObject::tr("Worked example"), {}, {}, QObject::tr("use the worked example")},
        {u"gallery"_s,
         QObject::tr("Gallery"),
         u"NAME"_s,
         {},
         QObject::tr("example, loop, unreachable, middle, worst or near-miss")},
        {u"file"_s,
         QObject::tr("File"),
         u"F"_s,
         {},
         QObject::tr("read a maze from a text file or a picture"),
         true},
        {u"text"_s, QObject::tr("Maze"), u"TEXT"_s, {}, QObject::tr("the same, given in place")},
        {u"wall"_s, QObject::tr("Walls"), u"CHARS"_s, {}, QObject::tr("the file's walls; all else is floor")},
        {u"start"_s, QObject::tr("Start"), u"R,C"_s, {}, QObject::tr("the start's row and column, from 0")},
        {u"treasure"_s, QObject::tr("Treasure"), u"R,C"_s, {}, QObject::tr("the treasure's row and column")},
        {u"fog"_s, QObject::tr("Fog"), {}, {}, QObject::tr("show only what the explorer has seen")},
        {u"ask"_s,
         QObject::tr("Be guided"),
         {},
         {},
         QObject::tr("you answer the questions, about a maze of your own")},
        {u"answers"_s,
         QObject::tr("Answers"),
         u"YN"_s,
         {},
         QObject::tr("with --ask: the answers so far, such as nyn")},
        breakOption(),
    };
}

QList<QuestionMaker> MazeLesson::questionMakers(const Run& run) const
{
    return mazeQuestions(static_cast<const MazeRun&>(run));
}

QList<Flaw> MazeLesson::flaws() const
{
    return {{u"marks"_s, QObject::tr("Stop marking the ground")}};
}

/// Marks matter only where there is a loop, so a maze that cannot have one gives way to one that has.
Options MazeLesson::broken(Options sound, const QString& flaw) const
{
    const QStringList mayHaveLoops{u"loops"_s, u"file"_s, u"text"_s, u"gallery"_s};
    if (std::ranges::none_of(mayHaveLoops, [&sound](const QString& name) { return sound.contains(name); }))
        sound = {{u"gallery"_s, u"loop"_s}};
    sound.remove(u"fog"_s);
    return Lesson::broken(sound, flaw);
}

Options MazeLesson::selfContained(const Options& options, const Run& run) const
{
    if (!options.contains(u"file"_s) && !options.contains(u"text"_s))
        return options;
    Options contained = options;
    for (const QString& name : {u"file"_s, u"wall"_s, u"start"_s, u"treasure"_s, u"no-treasure"_s})
        contained.remove(name);
    contained.insert(u"text"_s, mazeAsText(static_cast<const MazeRun&>(run).maze()));
    return contained;
}

QString MazeLesson::fileOption() const
{
    return u"file"_s;
}

QString MazeLesson::textOption() const
{
    return u"text"_s;
}

bool MazeLesson::converse(const Options& options, Conversation& conversation) const
{
    if (!options.contains(u"ask"_s) || options.contains(u"answers"_s))
        return false;
    refuseMixtures({optionSpecs(), options});
    guideThrough(conversation);
    return true;
}

RunPtr MazeLesson::solve(const OptionReader& options, const std::stop_token& stop) const
{
    refuseMixtures(options);
    auto [maze, point] = chosenMaze(options);
    if (options.has(u"no-treasure"_s))
        maze.removeTreasures();
    SearchTerms terms{options.has(u"fog"_s)};
    if (options.has(u"ask"_s))
        terms = {true, static_cast<int>(readAnswers(options).size())};

    terms.marks = !chosenFlaw(options);
    if (!terms.marks && maze.floorCells() > mostSpotsWithoutMarks)
        throw Refusal(QObject::tr("Without marks, a maze may have at most %1 open spots. Choose a smaller one.")
                          .arg(toGroupedDigits(mostSpotsWithoutMarks)),
                      u"break"_s);
    std::optional<MazeSearch> search = recordSearch(maze, stop, terms);
    if (!search)
        return nullptr;
    return std::make_shared<MazeRun>(std::move(maze), std::move(*search), terms, point);
}

} // namespace rlab
