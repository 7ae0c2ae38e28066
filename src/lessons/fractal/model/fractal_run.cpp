#include "lessons/fractal/model/fractal_run.h"

#include "lessons/fractal/model/fractal_captions.h"

#include <QLocale>

#include "lessons/fractal/model/fractal_listing.h"
#include <array>
#include <charconv>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString realInCode(double value, int digits)
{
    // Whole digits are kept, so that 1024 is not shown as 1.02e+03.
    const bool ordinary = std::abs(value) >= 1 && std::abs(value) < 1e9;
    const int whole = ordinary ? static_cast<int>(std::log10(std::abs(value))) + 1 : 0;
    return QString::number(value + 0.0, 'g', std::max(digits, whole));
}

int digitsAtScale(double height, double width)
{
    const double extra = height == 0 ? 0 : std::floor(std::log10(std::abs(height) / width));
    return static_cast<int>(std::clamp(3 + extra, 4.0, 12.0));
}

/// Returns the fewest digits that tell a height from its neighbours. Deep in the recursion, these are the last
/// digits.
QString distinguishingDigits(double height, double width)
{
    constexpr int longest = 5;
    const QString digits = realInCode(height, digitsAtScale(height, width) - 2);
    return digits.size() <= longest || digits.contains(u'e') ? digits : u'…' + digits.right(3);
}

Variable realVariable(const QString& name, double value, int digits = 4)
{
    return {name, realInCode(value, digits), QString::number(value + 0.0, 'g', QLocale::FloatingPointShortest)};
}

} // namespace

QString roundedReal(double value, int digits)
{
    return realInCode(value, digits).replace(u'.', QLocale().decimalPoint());
}

QString heightAtScale(double height, double width)
{
    return roundedReal(height, digitsAtScale(height, width));
}

QList<Variable> fractalArguments(const FractalVars& call, double epsilon)
{
    Variable fixedEpsilon = realVariable(u"epsilon"_s, epsilon);
    fixedEpsilon.neverChanges = true;
    return {realVariable(u"left"_s, call.left, digitsAtScale(call.left, call.width)),
            realVariable(u"right"_s, call.right, digitsAtScale(call.right, call.width)),
            realVariable(u"width"_s, call.width), fixedEpsilon};
}

FractalRun::FractalRun(const FractalShape& shape, double epsilon)
    : ComputedRun(fractalListing(shape.mode),
                  [shape, epsilon](Tracer<FractalVars>& tracer) { solveFractal(tracer, shape, epsilon); }),
      m_setup{shape, epsilon, maxDepth() - 1}
{
}

Growth FractalRun::growth() const
{
    const int depth = m_setup.halvings;
    Growth growth;
    growth.formulas = {
        {tr("Recurrence"), u"C(h) = 2 · C(h − 1) + 1"_s,
         depth == 0 ? u"C(0) = 1"_s : u"C(%1) = 2 · %2 + 1"_s.arg(depth).arg(toGroupedDigits(sizeAt(2).calls))},
        {tr("Closed form"), u"C(h) = 2 · 2ʰ − 1"_s,
         u"2 · %1 − 1 = %2"_s.arg(powerText(2, depth), callsPhrase(total().calls))}};
    growth.plotTitle = tr("Calls for h halvings");
    growth.lastSize = std::clamp(depth + 1, 4, maxHalvings);
    growth.size = depth;
    growth.value = total().calls;
    growth.curve = {u"2 · 2ʰ − 1"_s, [](int size) { return std::exp2(size + 1) - 1; }};
    return growth;
}

SnapshotPtr FractalRun::makeSnapshot(SolverState<FractalVars> state) const
{
    return std::make_shared<FractalSnapshot>(*this, std::move(state), m_setup);
}

std::string_view FractalRun::outputLine(const FractalVars& vars, std::string& buffer) const
{
    std::array<char, 32> digits{};
    const double height = vars.right + 0.0; // Adding zero turns -0 into 0.
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), height, std::chars_format::general, 10).ptr;
    return buffer.assign(digits.data(), end - digits.data());
}

FractalProgress FractalSnapshot::progress() const
{
    const int level = step().level;
    if (level == 0)
        return {};
    const Span span = varsAt(level).span;
    switch (fractalStatementAt(level)) {
    case FractalStatement::Output:
    case FractalStatement::BaseReturn:
    case FractalStatement::Return: return {span.end(), 0};
    case FractalStatement::RightHalf: return {span.middle(), 0};
    case FractalStatement::Displace:
    case FractalStatement::LeftHalf: return {span.start(), span.level + 1};
    default: return {span.start(), span.level};
    }
}

Frame FractalSnapshot::frame(int depth) const
{
    const FractalVars& vars = varsAt(depth);
    const FractalStatement statement = fractalStatementAt(depth);
    const QList<Variable> arguments = fractalArguments(vars, m_setup.epsilon);
    const Variable& left = arguments[0];
    const Variable& right = arguments[1];
    const Variable mid = realVariable(u"mid"_s, vars.mid, digitsAtScale(vars.mid, vars.width));

    Frame frame;
    frame.function = spelledAsInListing(u"randomFractal"_s);
    frame.arguments = arguments;
    if (statement >= FractalStatement::Mean)
        frame.locals = {mid};
    frame.label = u"w=%1 %2→%3"_s.arg(realInCode(vars.width, 2), distinguishingDigits(vars.left, vars.width),
                                      distinguishingDigits(vars.right, vars.width));
    frame.promise = fractalPromise(vars);
    frame.line = lineAt(depth);

    switch (statement) {
    case FractalStatement::Test:
        frame.lineValues = spelledAsInListing(depth == run()->maxDepth() ? u"true"_s : u"false"_s);
        break;
    case FractalStatement::Output: frame.lineValues = right.value; break;
    case FractalStatement::Mean:
    case FractalStatement::Displace: frame.lineValues = mid.value; break;
    case FractalStatement::LeftHalf: frame.lineValues = left.value + u", "_s + mid.value; break;
    case FractalStatement::RightHalf: frame.lineValues = mid.value + u", "_s + right.value; break;
    default: break;
    }
    return frame;
}

Caption FractalSnapshot::caption() const
{
    return fractalCaption(*this);
}

QString FractalSnapshot::stageInWords() const
{
    return FractalRun::tr("%1 piece(s) of the line are final.", nullptr, pluralSelector(done().outputLines))
        .arg(toGroupedDigits(done().outputLines));
}

QJsonObject FractalSnapshot::stageState() const
{
    return {{u"pieces"_s, toDigits(done().outputLines)}};
}

} // namespace rlab
