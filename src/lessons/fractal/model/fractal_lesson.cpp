#include "lessons/fractal/model/fractal_lesson.h"

#include "core/input_error.h"
#include "lessons/fractal/model/broken_fractal.h"
#include "lessons/fractal/model/fractal_questions.h"
#include "lessons/fractal/model/fractal_run.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

double readEpsilon(const OptionReader& options, double width)
{
    options.rejectTogether(u"depth"_s, {u"epsilon"_s});
    if (options.has(u"depth"_s))
        return std::ldexp(width, -options.integer(u"depth"_s, 0, maxHalvings));

    const double epsilon = options.positiveReal(u"epsilon"_s);
    const double least = std::ldexp(width, -maxHalvings);
    if (epsilon < least) {
        throw InputError(
            FractalLesson::tr("%1 would halve a width of %2 more than %3 times. Give at least %4, or a "
                              "smaller width.")
                .arg(quoted(options.text(u"epsilon"_s)), QString::number(width), QString::number(maxHalvings),
                     QString::number(least, 'g', QLocale::FloatingPointShortest)),
            u"epsilon"_s);
    }
    return epsilon;
}

} // namespace

QString FractalLesson::id() const
{
    return u"fractal"_s;
}

QString FractalLesson::title() const
{
    return tr("Fractal line");
}

QString FractalLesson::summary() const
{
    return tr("A line by midpoint displacement: divide and conquer");
}

QList<OptionSpec> FractalLesson::optionSpecs() const
{
    return {
        {u"left"_s, tr("Left"), u"H"_s, u"0"_s, tr("height of the left end")},
        {u"right"_s, tr("Right"), u"H"_s, u"0"_s, tr("height of the right end")},
        {u"width"_s, tr("Width"), u"W"_s, u"8"_s, tr("width of the line")},
        {u"epsilon"_s, tr("Epsilon"), u"E"_s, u"1"_s, tr("a piece this narrow is final")},
        {u"depth"_s,
         tr("Halvings"),
         u"D"_s,
         {},
         tr("number of halvings, 0 to %1, in place of --epsilon").arg(maxHalvings)},
        {u"mode"_s, tr("Mode"), u"M"_s, u"random"_s, tr("random or alternating")},
        {u"seed"_s, tr("Seed"), u"S"_s, u"1"_s, tr("chooses the random line")},
        breakOption(),
    };
}

QList<QuestionMaker> FractalLesson::questionMakers(const Run& /*run*/) const
{
    return fractalQuestions();
}

QList<Breakable::Flaw> FractalLesson::flaws() const
{
    return {{u"base-case"_s, tr("Switch off the base case")}};
}

RunPtr FractalLesson::solve(const OptionReader& options, const std::stop_token& /*stop*/) const
{
    const FractalShape shape{
        options.real(u"left"_s), options.real(u"right"_s), options.positiveReal(u"width"_s),
        static_cast<FractalShape::Mode>(options.choice(u"mode"_s, {u"random"_s, u"alternating"_s})),
        options.seed(u"seed"_s)};
    auto run = std::make_shared<FractalRun>(shape, readEpsilon(options, shape.width));
    if (chosenFlaw(options))
        return std::make_shared<BrokenFractalRun>(run->setup());
    return run;
}

QString FractalLesson::wholeProgram(const Run& run, const OptionReader& /*options*/) const
{
    const FractalSetup setup = run.snapshot(0)->as<FractalSnapshot>().setup();
    const auto literal = [](double number) {
        const QString digits = QString::number(number, 'g', QLocale::FloatingPointShortest);
        return digits.contains(u'.') || digits.contains(u'e') ? digits : digits + u".0"_s;
    };
    return fillTemplate(id(), run.listing(),
                        {{u"LEFT"_s, literal(setup.shape.left)},
                         {u"RIGHT"_s, literal(setup.shape.right)},
                         {u"WIDTH"_s, literal(setup.shape.width)},
                         {u"EPSILON"_s, literal(setup.epsilon)}});
}

} // namespace rlab
