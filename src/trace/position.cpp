#include "trace/position.h"

#include "trace/refusal.h"

#include <QMap>
#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {

Measure Position::measureOf(Kind kind)
{
    switch (kind) {
    case Kind::Call: return &Tally::calls;
    case Kind::Move: return &Tally::moves;
    default: return &Tally::steps;
    }
}

Position Position::parse(const QString& text)
{
    const QString lower = text.trimmed().toLower();
    if (lower == u"start")
        return {Kind::Start};
    if (lower == u"end")
        return {Kind::End};

    static const QMap<QString, Kind> kinds{
        {u"step"_s, Kind::Step}, {u"call"_s, Kind::Call}, {u"move"_s, Kind::Move}};
    const auto kind = kinds.find(lower.section(u':', 0, 0));
    const std::optional<Count> number = parseCount(lower.section(u':', 1));
    if (kind == kinds.end() || !number) {
        throw Refusal(
            QObject::tr("%1 is not a position. Give start, end, step:K, call:K or move:K, where K is a "
                        "whole number.")
                .arg(quoted(text)));
    }
    return {*kind, *number};
}

Position Position::at(const Snapshot& snapshot)
{
    if (snapshot.index() == 0 || snapshot.atEnd())
        return {snapshot.atEnd() ? Kind::End : Kind::Start};
    if (snapshot.step().kind == StepKind::Call)
        return {Kind::Call, snapshot.done().calls};
    return snapshot.step().isMove ? Position{Kind::Move, snapshot.done().moves}
                                  : Position{Kind::Step, snapshot.index()};
}

QString Position::text() const
{
    const QString name =
        QStringList{u"start"_s, u"end"_s, u"step"_s, u"call"_s, u"move"_s}[static_cast<int>(kind)];
    return kind == Kind::Start || kind == Kind::End ? name : name + u':' + toDigits(number);
}

std::pair<Count, Count> Position::range(Kind kind, const Run& run)
{
    return {kind == Kind::Call ? 1 : 0, run.total().*measureOf(kind)};
}

void Position::requireIn(const Run& run) const
{
    const auto [first, last] = range(kind, run);
    if (number >= first && number <= last)
        return;
    if (last < first)
        throw Refusal(QObject::tr("This run makes no call. Give start or end."));

    QString message = QObject::tr("This run has no step %1. Give a step from %2 to %3.");
    if (kind == Kind::Call)
        message = QObject::tr("This run has no call %1. Give a call from %2 to %3.");
    else if (kind == Kind::Move)
        message = QObject::tr("This run has no move %1. Give a move from %2 to %3.");
    const QString asked = number < Count(1) << 120 ? toGroupedDigits(number) : QObject::tr("that large");
    throw Refusal(message.arg(asked, toGroupedDigits(first), toGroupedDigits(last)));
}

Count Position::stepIn(const Run& run) const
{
    requireIn(run);
    return kind == Kind::End ? run.total().steps : run.stepOf(measureOf(kind), number);
}

} // namespace rlab
