#include "lessons/comparison/model/comparison_lesson.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "lessons/capabilities.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QStringList sideNames()
{
    return {u"left"_s, u"right"_s};
}

QStringList togetherNames()
{
    return {u"auto"_s, u"call"_s, u"move"_s};
}

/// Two runs of one program are told apart by their first calls.
void giveTitles(ComparisonRun::Sides& sides)
{
    for (ComparisonRun::Side& side : sides)
        side.title = side.title.isEmpty() ? side.source.lesson->titleOf(side.source.options, side.run())
                                          : displayText(side.title.left(80));
    if (sides.front().title != sides.back().title)
        return;
    for (ComparisonRun::Side& side : sides) {
        if (side.calls().total() > 0) {
            const SnapshotPtr first = side.calls().begin(1);
            side.title = first->frame(first->step().level).briefSignature();
        }
    }
}

} // namespace

QString ComparisonLesson::id() const
{
    return u"comparison"_s;
}

QString ComparisonLesson::title() const
{
    return tr("Side by side");
}

QString ComparisonLesson::summary() const
{
    return tr("Two runs that step together");
}

const Lesson& ComparisonLesson::lessonOf(const QString& side, const Options& given) const
{
    QStringList ids;
    for (const Lesson* lesson : m_lessons)
        ids << lesson->id();
    return *m_lessons[given.contains(side) ? OptionReader({}, given).choice(side, ids)
                                           : sideNames().indexOf(side)];
}

QList<OptionSpec> ComparisonLesson::optionSpecsWith(const Options& given) const
{
    QList<OptionSpec> specs{{u"together"_s, tr("Step together by"), u"SIZE"_s, u"auto"_s, {}}};
    for (const QString& side : sideNames()) {
        specs << OptionSpec{side, side, u"LESSON"_s, {}, {}}
              << OptionSpec{side + u"Title"_s, side, u"TEXT"_s, {}, {}};
        for (OptionSpec spec : lessonOf(side, given).optionSpecs()) {
            spec.name.prepend(side + u'.');
            specs << spec;
        }
    }
    for (OptionSpec& spec : specs)
        spec.lectureVersion = 3;
    return specs;
}

std::shared_ptr<const ComparisonRun> ComparisonLesson::compare(ComparisonRun::Sides sides,
                                                               const QString& together)
{
    giveTitles(sides);
    for (const ComparisonRun::Side& side : sides) {
        if (side.run().total().calls == 0 && side.run().total().moves == 0)
            throw InputError(tr("%1 has made no call or move, so there is nothing to compare. Run it first.")
                                 .arg(quoted(side.title)));
        if (together == u"move" && !side.run().hasMoves())
            throw InputError(tr("%1 makes no moves. Step together by call.").arg(quoted(side.title)));
    }
    const bool bothMove = std::ranges::all_of(sides, &Run::hasMoves, &ComparisonRun::Side::run);
    return std::make_shared<ComparisonRun>(std::move(sides), bothMove && together != u"call");
}

OpenRun ComparisonLesson::withOptions(const std::shared_ptr<const ComparisonRun>& run) const
{
    Options options{{u"together"_s, run->hasMoves() ? u"move"_s : u"call"_s}};
    for (std::size_t index = 0; index < run->sides().size(); ++index) {
        const auto& [source, title] = run->sides().at(index);
        const QString side = sideNames().at(static_cast<int>(index));
        const Options own = selfContainedOptions(*source.lesson, source.options, *source.run);
        options.insert(side, source.lesson->id());
        if (title != source.lesson->titleOf(own, *source.run))
            options.insert(side + u"Title"_s, title);
        for (const auto [name, value] : own.asKeyValueRange())
            options.insert(side + u'.' + name, value);
    }
    return {this, options, run};
}

RunPtr ComparisonLesson::solve(const OptionReader& options, const std::stop_token& stop) const
{
    ComparisonRun::Sides sides;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const QString side = sideNames().at(static_cast<int>(index));
        OpenRun& source = sides.at(index).source;
        source.lesson = &lessonOf(side, options.given());
        for (const auto [name, value] : options.given().asKeyValueRange()) {
            if (name.startsWith(side + u'.'))
                source.options.insert(name.sliced(side.size() + 1), value);
        }
        try {
            source.run = source.lesson->makeRun(source.options, stop);
        } catch (const InputError& error) {
            throw InputError(error.message(),
                             error.option().isEmpty() ? QString() : side + u'.' + error.option());
        }
        if (!source.run)
            return nullptr;
        sides.at(index).title = options.text(side + u"Title"_s);
    }
    return compare(std::move(sides), togetherNames()[options.choice(u"together"_s, togetherNames())]);
}

} // namespace rlab
