#include "lessons/maze/model/maze_lesson.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/maze/model/guided_map.h"
#include "lessons/maze/model/guided_search.h"
#include "lessons/maze/model/maze_gallery.h"
#include "lessons/maze/model/maze_generator.h"
#include "lessons/maze/model/maze_questions.h"
#include "lessons/maze/model/maze_run.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void rejectConflicts(const OptionReader& options)
{
    QStringList others{u"rows"_s, u"columns"_s, u"seed"_s, u"loops"_s};
    for (const QString& source : {u"file"_s, u"text"_s, u"example"_s, u"gallery"_s, u"ask"_s}) {
        options.rejectTogether(source, others);
        others << source;
    }
    options.rejectTogether(u"break"_s, {u"ask"_s, u"fog"_s});
    options.rejectTogether(u"no-treasure"_s, {u"treasure"_s, u"ask"_s});
    for (const QString& hint : {u"wall"_s, u"start"_s, u"treasure"_s}) {
        if (options.has(hint) && !options.has(u"file"_s) && !options.has(u"text"_s))
            throw InputError(MazeLesson::tr("This option needs a maze file. Add --file."), hint);
    }
    if (options.has(u"answers"_s) && !options.has(u"ask"_s))
        throw InputError(MazeLesson::tr("Answers need a guided search. Add --ask."), u"answers"_s);
}

std::optional<QPoint> readCell(const OptionReader& options, const QString& name)
{
    if (!options.has(name))
        return std::nullopt;
    const std::optional<QPoint> cell = parseCell(options.text(name));
    if (!cell)
        throw InputError(MazeLesson::tr("%1 is not allowed. Give a row and a column from 0, such as 2,5.")
                             .arg(quoted(options.text(name))),
                         name);
    return cell;
}

MazeHints readHints(const OptionReader& options)
{
    if (options.has(u"wall"_s) && options.text(u"wall"_s).isEmpty())
        throw InputError(MazeLesson::tr("Give at least one character."), u"wall"_s);
    return {options.text(u"wall"_s), readCell(options, u"start"_s), readCell(options, u"treasure"_s),
            options.has(u"no-treasure"_s)};
}

QString readAnswers(const OptionReader& options)
{
    QString answers = options.text(u"answers"_s).toLower();
    if (answers.size() > maxAnswers || answers.count(u'y') + answers.count(u'n') != answers.size())
        throw InputError(MazeLesson::tr("Give a y or an n for each answer, and at most %1 of them.")
                             .arg(toGroupedDigits(maxAnswers)),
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

/// Returns the maze, and its remark if it comes from the gallery.
std::pair<Maze, GalleryRemark> chosenMaze(const OptionReader& options)
{
    if (options.has(u"ask"_s))
        return {mazeOfAnswers(readAnswers(options)), {}};
    if (options.has(u"file"_s))
        return {readMazeFile(options.text(u"file"_s), readHints(options)), {}};
    if (options.has(u"text"_s))
        return {parseMaze(options.text(u"text"_s), readHints(options)), {}};
    if (options.has(u"example"_s) || options.has(u"gallery"_s)) {
        const GalleryMaze entry = chosenFromGallery(options);
        return {entry.maze, options.has(u"no-treasure"_s) ? GalleryRemark()
                                                          : GalleryRemark{entry.point, entry.revealsTotal}};
    }
    return {generateMaze({options.integer(u"rows"_s, 1, Maze::maxSide),
                          options.integer(u"columns"_s, 1, Maze::maxSide), options.seed(u"seed"_s),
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
    return tr("Maze");
}

QString MazeLesson::summary() const
{
    return tr("Exhaustive search with marks and backtracking");
}

QList<OptionSpec> MazeLesson::optionSpecs() const
{
    const QString side = toGroupedDigits(Maze::maxSide);
    return {
        {u"rows"_s, tr("Rows"), u"N"_s, u"10"_s, tr("number of rows, 1 to %1").arg(side)},
        {u"columns"_s, tr("Columns"), u"N"_s, u"20"_s, tr("number of columns, 1 to %1").arg(side)},
        {u"seed"_s, tr("Seed"), u"S"_s, u"1"_s, tr("chooses the generated maze")},
        {u"loops"_s, tr("Loops"), {}, {}, tr("generate a maze with loops")},
        {u"no-treasure"_s, tr("Treasure"), {}, {}, tr("take the treasure out")},
        {u"example"_s, tr("Worked example"), {}, {}, tr("use the worked example")},
        {u"gallery"_s,
         tr("Gallery"),
         u"NAME"_s,
         {},
         tr("example, loop, unreachable, middle, worst or near-miss")},
        {u"file"_s, tr("File"), u"F"_s, {}, tr("read a maze from a text file or a picture"), true},
        {u"text"_s, tr("Maze"), u"TEXT"_s, {}, tr("the maze itself, as text")},
        {u"wall"_s, tr("Walls"), u"CHARS"_s, {}, tr("the file's walls; all else is floor")},
        {u"start"_s, tr("Start"), u"R,C"_s, {}, tr("the start's row and column, from 0")},
        {u"treasure"_s, tr("Treasure"), u"R,C"_s, {}, tr("the treasure's row and column")},
        {u"fog"_s, tr("Fog"), {}, {}, tr("show only what the explorer has seen")},
        {u"ask"_s, tr("Be guided"), {}, {}, tr("you answer the questions, about a maze of your own")},
        {u"answers"_s, tr("Answers"), u"YN"_s, {}, tr("with --ask: the answers so far, such as nyn")},
        breakOption(),
    };
}

QList<QuestionMaker> MazeLesson::questionMakers(const Run& run) const
{
    return mazeQuestions(run.as<MazeRun>());
}

QList<Breakable::Flaw> MazeLesson::flaws() const
{
    return {{u"marks"_s, tr("Stop marking the ground")}};
}

/// Marks matter only where there is a loop, so a maze that cannot have one is replaced by one that does.
Options MazeLesson::withFlaw(Options options, const QString& flaw) const
{
    const QStringList mayHaveLoops{u"loops"_s, u"file"_s, u"text"_s, u"gallery"_s};
    if (std::ranges::none_of(mayHaveLoops, [&options](const QString& name) { return options.contains(name); }))
        options = {{u"gallery"_s, u"loop"_s}};
    options.remove(u"fog"_s);
    return Breakable::withFlaw(options, flaw);
}

Options MazeLesson::withFilesEmbedded(const Options& options, const Run& run) const
{
    if (!options.contains(u"file"_s) && !options.contains(u"text"_s))
        return options;
    Options contained = options;
    for (const QString& name : {u"file"_s, u"wall"_s, u"start"_s, u"treasure"_s, u"no-treasure"_s})
        contained.remove(name);
    contained.insert(u"text"_s, mazeAsText(run.as<MazeRun>().maze()));
    return contained;
}

RunPtr MazeLesson::remake(const Options& options, const Run& run, const std::stop_token& stop) const
{
    return makeRun(withFilesEmbedded(options, run), stop);
}

QString MazeLesson::fileOption() const
{
    return u"file"_s;
}

QString MazeLesson::textOption() const
{
    return u"text"_s;
}

bool MazeLesson::runInteractively(const Options& options, TerminalUser& user) const
{
    if (!options.contains(u"ask"_s) || options.contains(u"answers"_s))
        return false;
    rejectConflicts({optionSpecs(), options});
    runGuidedSearch(user);
    return true;
}

RunPtr MazeLesson::solve(const OptionReader& options, const std::stop_token& stop) const
{
    rejectConflicts(options);
    auto [maze, point] = chosenMaze(options);
    if (options.has(u"no-treasure"_s))
        maze.removeTreasures();
    SearchOptions searchOptions{options.has(u"fog"_s)};
    if (options.has(u"ask"_s))
        searchOptions = {true, static_cast<int>(readAnswers(options).size())};

    searchOptions.marks = !chosenFlaw(options);
    if (!searchOptions.marks && maze.floorCells() > maxSpotsWithoutMarks)
        throw InputError(tr("Without marks, a maze may have at most %1 open spots. Choose a smaller one.")
                             .arg(toGroupedDigits(maxSpotsWithoutMarks)),
                         u"break"_s);
    std::optional<MazeSearch> search = recordSearch(maze, stop, searchOptions);
    if (!search)
        return nullptr;
    return std::make_shared<MazeRun>(std::move(maze), std::move(*search), searchOptions, point);
}

QString MazeLesson::wholeProgram(const Run& run, const OptionReader& /*options*/) const
{
    const Maze& maze = run.as<MazeRun>().maze();
    // The rows have the spots just outside the grid too, since the start may be one of them.
    QStringList rows;
    for (int row = -1; row <= maze.rows(); ++row) {
        QString digits;
        for (QPoint spot(-1, row); spot.x() <= maze.columns(); ++spot.rx()) {
            int bits = maze.hasTreasure(spot) ? 16 : 0;
            for (int way = 0; way < 4; ++way)
                bits += maze.isOpen(spot, static_cast<Heading>(way)) ? 1 << way : 0;
            digits += QString::number(bits, 32);
        }
        rows << u"    \""_s + digits + u"\","_s;
    }
    int heading = 0;
    while (heading < 3 && !maze.isOpen(maze.start(), static_cast<Heading>(heading)))
        ++heading;
    return fillTemplate(id(), run.listing(),
                        {{u"ROWS"_s, rows.join(u'\n')},
                         {u"ROW"_s, QString::number(maze.start().y() + 1)},
                         {u"COLUMN"_s, QString::number(maze.start().x() + 1)},
                         {u"HEADING"_s, QString::number(heading)}});
}

} // namespace rlab
