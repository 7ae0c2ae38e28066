#include "lessons/hanoi/model/tower_listing.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct TowerPuzzleText {
    Q_DECLARE_TR_FUNCTIONS(TowerPuzzleText)
};

Listing hanoiListing()
{
    using enum TowerStatement;
    const QString promise =
        TowerPuzzleText::tr("Promise: brings the top n discs from src to dst, with mid as the spare.");
    if (listingLanguage() == CodeLanguage::Python)
        return Listing::fromLines(promise, {
                                               {u"def hanoi(src, mid, dst, n):"_s, {Begin}},
                                               {u"    if n == 1:"_s, {Test}},
                                               {u"        send(1, src, dst)"_s, {BaseSend}},
                                               {u"        return"_s, {BaseReturn}},
                                               {u"    hanoi(src, dst, mid, n - 1)"_s, {FirstCall}},
                                               {u"    send(n, src, dst)"_s, {Send}},
                                               {u"    hanoi(mid, src, dst, n - 1)"_s, {SecondCall}},
                                               {u"    return"_s, {Return}},
                                           });
    const bool isJava = listingLanguage() == CodeLanguage::Java;
    return Listing::fromLines(
        promise, {
                     {isJava ? u"static void hanoi(char src, char mid,"_s : u"void hanoi(char src, char mid,"_s,
                      {Begin}},
                     {QString(isJava ? 18 : 11, u' ') + u"char dst, int n) {"_s},
                     {u"  if (n == 1) {"_s, {Test}},
                     {u"    send(1, src, dst);"_s, {BaseSend}},
                     {u"    return;"_s, {BaseReturn}},
                     {u"  }"_s},
                     {u"  hanoi(src, dst, mid, n - 1);"_s, {FirstCall}},
                     {u"  send(n, src, dst);"_s, {Send}},
                     {u"  hanoi(mid, src, dst, n - 1);"_s, {SecondCall}},
                     {u"}"_s, {Return}},
                 });
}

Listing adjacentListing()
{
    using enum TowerStatement;
    const QString promise =
        TowerPuzzleText::tr("Promise: brings the top n discs from one outer peg to the other.");
    if (listingLanguage() == CodeLanguage::Python)
        return Listing::fromLines(promise, {
                                               {u"def move(src, dst, n):"_s, {Begin}},
                                               {u"    if n == 1:"_s, {Test}},
                                               {u"        send(1, src, 'B')"_s, {BaseSend}},
                                               {u"        send(1, 'B', dst)"_s, {SecondBaseSend}},
                                               {u"        return"_s, {BaseReturn}},
                                               {u"    move(src, dst, n - 1)"_s, {FirstCall}},
                                               {u"    send(n, src, 'B')"_s, {Send}},
                                               {u"    move(dst, src, n - 1)"_s, {SecondCall}},
                                               {u"    send(n, 'B', dst)"_s, {SecondSend}},
                                               {u"    move(src, dst, n - 1)"_s, {ThirdCall}},
                                               {u"    return"_s, {Return}},
                                           });
    const bool isJava = listingLanguage() == CodeLanguage::Java;
    return Listing::fromLines(
        promise,
        {
            {(isJava ? u"static "_s : QString()) + u"void move(char src, char dst, int n) {"_s, {Begin}},
            {u"  if (n == 1) {"_s, {Test}},
            {u"    send(1, src, 'B');"_s, {BaseSend}},
            {u"    send(1, 'B', dst);"_s, {SecondBaseSend}},
            {u"    return;"_s, {BaseReturn}},
            {u"  }"_s},
            {u"  move(src, dst, n - 1);"_s, {FirstCall}},
            {u"  send(n, src, 'B');"_s, {Send}},
            {u"  move(dst, src, n - 1);"_s, {SecondCall}},
            {u"  send(n, 'B', dst);"_s, {SecondSend}},
            {u"  move(src, dst, n - 1);"_s, {ThirdCall}},
            {u"}"_s, {Return}},
        });
}

} // namespace

Listing towerListing(Puzzle puzzle)
{
    return puzzle == Puzzle::Hanoi ? hanoiListing() : adjacentListing();
}

} // namespace rlab
