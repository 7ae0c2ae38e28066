#include "lessons/program/program_examples.h"

#include <QCborMap>
#include <QFile>
#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {

QList<ProgramExample> programExamples()
{
    using enum ProgramDrawing::Choice;
    return {
        {u"factorial"_s, QObject::tr("Factorial"), {u"factorial.c"_s}},
        {u"fibonacci"_s, QObject::tr("Fibonacci"), {u"fibonacci.cpp"_s}},
        {u"fibonacci-memo"_s, QObject::tr("Fibonacci with a memo"), {u"fibonacci_memo.cpp"_s}},
        {u"merge-sort"_s, QObject::tr("Merge sort"), {u"merge_sort.cpp"_s}},
        {u"permutations"_s, QObject::tr("Permutations"), {u"permutations.cpp"_s}},
        {u"queens"_s, QObject::tr("N queens"), {u"queens.cpp"_s}},
        {u"hanoi-starter"_s, QObject::tr("Starter: Hanoi"), {u"hanoi_starter.cpp"_s}, Hanoi},
        {u"adjacent-starter"_s, QObject::tr("Starter: adjacent Hanoi"), {u"adjacent_starter.cpp"_s}, Adjacent},
        {u"fractal-starter"_s, QObject::tr("Starter: fractal line"), {u"fractal_starter.cpp"_s}, Line},
        {u"maze-starter"_s, QObject::tr("Starter: maze"), {u"maze_starter.cpp"_s, u"ask.cpp"_s}, Maze},
    };
}

ProgramTrace traceOfExample(const QString& name)
{
    QFile file(u":/examples.cbor"_s);
    return ProgramTrace::decode(file.open(QIODevice::ReadOnly)
                                    ? QCborValue::fromCbor(file.readAll())[name].toByteArray()
                                    : QByteArray());
}

} // namespace rlab
