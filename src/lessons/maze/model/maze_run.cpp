#include "lessons/maze/model/maze_run.h"

#include "lessons/maze/model/maze_captions.h"
#include "lessons/maze/model/maze_listing.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString boolInCode(bool value)
{
    return spelledAsInListing(value ? u"true"_s : u"false"_s);
}

Listing listingFor(const SearchOptions& searchOptions)
{
    Listing listing = mazeListing();
    if (!searchOptions.marks)
        listing.rewrite(MazeAction::StepAndMark,
                        listing.language == CodeLanguage::Python ? u"_and_mark()"_s : u"AndMark();"_s,
                        listing.language == CodeLanguage::Python ? u"()  # no mark"_s : u"(); // no mark"_s);
    return listing;
}

} // namespace

MazeRun::MazeRun(Maze maze, MazeSearch search, const SearchOptions& searchOptions, GalleryRemark point)
    : RecordedRun(listingFor(searchOptions), std::move(search.recording),
                  [](const Listing& listing, Recording::Note note) {
                      return listing.lineOf(MazeStepData::unpack(note).action);
                  }),
      m_maze(std::move(maze)),
      m_results(std::move(search.results)),
      m_searchOptions(searchOptions),
      m_point(std::move(point))
{
}

QPoint MazeRun::spotOf(int call) const
{
    return call == Recording::noCall ? m_maze.start() : m_maze.spotAt(m_results.spotOfCall[call]);
}

QList<int> MazeRun::directionsSinceLastAnswer() const
{
    QList<int> steps;
    for (int step = recording().last().steps - 1; step > 0; --step) {
        const Recording::Event event = recording().event(step);
        if (event.moves)
            steps.prepend(step);
        else if (event.prints)
            break;
    }
    return steps;
}

QString MazeRun::remarkOnCalls() const
{
    const bool staysBelowLimit =
        m_searchOptions.marks && !m_searchOptions.isGuided() && total().calls < callLimit();
    return staysBelowLimit ? tr("max. %1").arg(toGroupedDigits(callLimit())) : QString();
}

Growth MazeRun::growth() const
{
    if (!m_searchOptions.marks)
        return {};
    const int spots = m_searchOptions.isGuided() ? recording().last().calls : callLimit();
    QStringList searchOptions;
    // The first call's own calls follow each other in the order of calls.
    const Recording& record = recording();
    for (int call = 1; call < record.last().calls && record.call(call).parent == 0;) {
        const int next = record.cursorAt(record.lastStepOf(call)).calls;
        searchOptions << toGroupedDigits(next - call);
        call = next;
    }

    Growth growth;
    if (total().calls > 0) {
        growth.formulas << Growth::Formula{
            tr("Recurrence"), tr("C(spot) = 1 + sum of C(next)"),
            tr("C(first spot) = %1").arg((QStringList{u"1"_s} + searchOptions).join(u" + "_s))};
    }
    growth.formulas << Growth::Formula{
        tr("Closed form"), tr("one call for each spot entered"),
        tr("%1, of at most %2").arg(callsPhrase(total().calls), toGroupedDigits(spots))};
    growth.plotTitle = tr("Calls for n open spots");
    growth.lastSize = std::max(spots + spots / 4, 4);
    growth.size = spots;
    growth.value = total().calls;
    growth.curve = {tr("at most n"), [](int size) { return size; }};
    return growth;
}

QJsonObject MazeRun::outcome() const
{
    return {{u"found"_s, m_results.found()}};
}

SnapshotPtr MazeRun::makeSnapshot(const Recording::Cursor& cursor) const
{
    return std::make_shared<MazeSnapshot>(*this, cursor);
}

std::string_view MazeRun::outputLine(int step, std::string& /*buffer*/) const
{
    const MazeStepData note = stepDataAt(step);
    return note.action == MazeAction::StepAndMark && !m_searchOptions.marks
               ? "Step forward"
               : outputOf(note.action, note.answer);
}

Pose MazeSnapshot::explorer() const
{
    const MazeRun& run = mazeRun();
    if (step().level == 0)
        return {run.maze().start(), stepNumber() == 0 ? run.results().firstHeading : note().heading};

    const int call = callIndexAt(step().level);
    const MazeAction action = note().action;
    const bool onOwnSpot = step().kind == StepKind::Line && action != MazeAction::PickUp &&
                           action != MazeAction::StepAndTurnAround;
    return {run.spotOf(onOwnSpot ? call : run.recording().call(call).parent), note().heading};
}

Frame MazeSnapshot::frame(int depth) const
{
    MazeStepData note = mazeRun().stepDataAt(lastStepAt(depth));
    if (step().kind == StepKind::Return && depth == step().depth())
        note.locals.found = this->note().locals.found;
    const QPoint spot = mazeRun().spotOf(callIndexAt(depth)) - mazeRun().origin();

    Frame frame;
    frame.function = spelledAsInListing(u"traverseMaze"_s);
    frame.label = u"(%1, %2)"_s.arg(spot.y()).arg(spot.x());
    frame.promise = mazePromise(spot);
    frame.line = lineAt(depth);
    if (note.action >= MazeAction::AskWall)
        frame.locals << Variable{u"found"_s, boolInCode(note.locals.found)};
    if (note.action >= MazeAction::AskWall && note.action <= MazeAction::TurnRight)
        frame.locals << Variable{u"direction"_s, QString::number(note.locals.direction)};

    switch (note.isOpenQuestion ? MazeAction::Begin : note.action) {
    case MazeAction::AskTreasure: frame.lineValues = boolInCode(note.answer); break;
    case MazeAction::AskWall:
    case MazeAction::AskMarked: frame.lineValues = mazeAnswer(note.action, note.answer); break;
    case MazeAction::Return:
    case MazeAction::ReturnWithTreasure: frame.lineValues = frame.result = boolInCode(note.locals.found); break;
    default: break;
    }
    return frame;
}

Caption MazeSnapshot::caption() const
{
    return mazeCaption(*this);
}

QString MazeSnapshot::stageInWords() const
{
    const QStringList headings{MazeRun::tr("north"), MazeRun::tr("east"), MazeRun::tr("south"),
                               MazeRun::tr("west")};
    const QPoint spot = explorer().spot - mazeRun().origin();
    return MazeRun::tr("The explorer is at row %1, column %2, and faces %3.")
        .arg(spot.y())
        .arg(spot.x())
        .arg(headings[static_cast<int>(explorer().heading)]);
}

QJsonObject MazeSnapshot::stageState() const
{
    static const QStringList headings{u"north"_s, u"east"_s, u"south"_s, u"west"_s};
    const Pose pose = explorer();
    return {{u"explorer"_s, QJsonObject{{u"row"_s, pose.spot.y() - mazeRun().origin().y()},
                                        {u"column"_s, pose.spot.x() - mazeRun().origin().x()},
                                        {u"facing"_s, headings[static_cast<int>(pose.heading)]},
                                        {u"hasTreasure"_s, carriesTreasure()}}}};
}

} // namespace rlab
