#include "lessons/fractal/fractal_run.h"

#include "lessons/fractal/fractal_captions.h"

#include <QLocale>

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

Variable realVariable(const QString& name, double value)
{
    return {name, realInCode(value, 4), QString::number(value + 0.0, 'g', QLocale::FloatingPointShortest)};
}

} // namespace

QString roundedReal(double value, int digits)
{
    return realInCode(value, digits).replace(u'.', QLocale().decimalPoint());
}

QString heightAtScale(double height, double width)
{
    const double extra = height == 0 ? 0 : std::floor(std::log10(std::abs(height) / width));
    return roundedReal(height, static_cast<int>(std::clamp(3 + extra, 4.0, 12.0)));
}

FractalRun::FractalRun(const FractalShape& shape, double epsilon)
    : ComputedRun(fractalListing(shape.mode),
                  [shape, epsilon](Tracer<FractalVars>& tracer) { solveFractal(tracer, shape, epsilon); }),
      m_shape(shape),
      m_epsilon(epsilon)
{
}

SnapshotPtr FractalRun::makeSnapshot(Trail<FractalVars> trail) const
{
    return std::make_shared<FractalSnapshot>(*this, std::move(trail));
}

void FractalRun::writeOutputLine(const FractalVars& vars, std::string& text) const
{
    std::array<char, 32> digits{};
    const double height = vars.right + 0.0; // Adding zero turns -0 into 0.
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), height, std::chars_format::general, 10).ptr;
    text.assign(digits.data(), end - digits.data());
}

FractalProgress FractalSnapshot::progress() const
{
    const int level = step().level;
    if (level == 0)
        return {};
    const Span span = varsAt(level).span;
    switch (fractalLineAt(level)) {
    case FractalLine::Output:
    case FractalLine::BaseReturn:
    case FractalLine::Return: return {span.end(), 0};
    case FractalLine::RightHalf: return {span.middle(), 0};
    case FractalLine::Displace:
    case FractalLine::LeftHalf: return {span.start(), span.level + 1};
    default: return {span.start(), span.level};
    }
}

Frame FractalSnapshot::frame(int depth) const
{
    const FractalVars& vars = varsAt(depth);
    const FractalLine line = fractalLineAt(depth);
    const QString left = realInCode(vars.left, 4);
    const QString right = realInCode(vars.right, 4);
    const QString mid = realInCode(vars.mid, 4);

    Frame frame;
    frame.function = u"randomFractal"_s;
    frame.arguments = {realVariable(u"left"_s, vars.left), realVariable(u"right"_s, vars.right),
                       realVariable(u"width"_s, vars.width),
                       realVariable(u"epsilon"_s, fractalRun().epsilon())};
    if (line >= FractalLine::Mean)
        frame.locals = {realVariable(u"mid"_s, vars.mid)};
    frame.label = QString::number(vars.left + 0.0, 'g', 2) + u'→' + QString::number(vars.right + 0.0, 'g', 2);
    frame.promise = fractalPromise(vars);
    frame.line = lineAt(depth);

    switch (line) {
    case FractalLine::Test: frame.lineValues = depth == run()->maxDepth() ? u"true"_s : u"false"_s; break;
    case FractalLine::Output: frame.lineValues = right; break;
    case FractalLine::Mean:
    case FractalLine::Displace: frame.lineValues = mid; break;
    case FractalLine::LeftHalf: frame.lineValues = left + u", "_s + mid; break;
    case FractalLine::RightHalf: frame.lineValues = mid + u", "_s + right; break;
    default: break;
    }
    return frame;
}

Caption FractalSnapshot::caption() const
{
    return fractalCaption(*this);
}

QJsonObject FractalSnapshot::stageState() const
{
    return {{u"pieces"_s, toDigits(done().outputLines)}};
}

} // namespace rlab
