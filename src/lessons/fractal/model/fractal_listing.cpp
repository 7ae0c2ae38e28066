#include "lessons/fractal/model/fractal_listing.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct FractalSolverText {
    Q_DECLARE_TR_FUNCTIONS(FractalSolverText)
};

} // namespace

Listing fractalListing(FractalShape::Mode mode)
{
    using enum FractalStatement;
    const QString random =
        listingLanguage() == CodeLanguage::Python ? u"uniform(-width, width)"_s : u"random(-width, width)"_s;
    const QString displacement =
        mode == FractalShape::Mode::Random ? random : spelledAsInListing(u"signOfLevel(width) * width"_s);
    const QString promise =
        FractalSolverText::tr("Promise: draws the line between two heights, from left to right.");
    if (listingLanguage() == CodeLanguage::Python)
        return Listing::fromLines(promise, {
                                               {u"def random_fractal(left, right,"_s, {Begin}},
                                               {u"                   width, epsilon):"_s},
                                               {u"    if width <= epsilon:"_s, {Test}},
                                               {uR"(        print(f"{right:.10g}"))"_s, {Output}},
                                               {u"        return"_s, {BaseReturn}},
                                               {u"    mid = (left + right) / 2"_s, {Mean}},
                                               {u"    mid += %1"_s.arg(displacement), {Displace}},
                                               {u"    random_fractal(left, mid,"_s, {LeftHalf}},
                                               {u"                   width / 2, epsilon)"_s},
                                               {u"    random_fractal(mid, right,"_s, {RightHalf}},
                                               {u"                   width / 2, epsilon)"_s},
                                               {u"    return"_s, {Return}},
                                           });
    const bool isJava = listingLanguage() == CodeLanguage::Java;
    return Listing::fromLines(
        promise, {
                     {isJava ? u"static void randomFractal("_s : u"void randomFractal("_s, {Begin}},
                     {u"    double left, double right,"_s},
                     {u"    double width, double epsilon) {"_s},
                     {u"  if (width <= epsilon) {"_s, {Test}},
                     {isJava ? u"    print(right);"_s : uR"(    cout << right << '\n';)"_s, {Output}},
                     {u"    return;"_s, {BaseReturn}},
                     {u"  }"_s},
                     {u"  double mid = (left + right) / 2;"_s, {Mean}},
                     {u"  mid += %1;"_s.arg(displacement), {Displace}},
                     {u"  randomFractal(left, mid,"_s, {LeftHalf}},
                     {u"                width / 2, epsilon);"_s},
                     {u"  randomFractal(mid, right,"_s, {RightHalf}},
                     {u"                width / 2, epsilon);"_s},
                     {u"}"_s, {Return}},
                 });
}

} // namespace rlab
