#include "lessons/program/model/program_examples.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QFile>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct ProgramExamplesText {
    Q_DECLARE_TR_FUNCTIONS(ProgramExamplesText)
};

} // namespace

QList<ProgramExample> programExamples()
{
    using enum ProgramDrawing::Choice;
    return {
        {u"factorial"_s, ProgramExamplesText::tr("Factorial"), {u"factorial.c"_s}},
        {u"fibonacci"_s, ProgramExamplesText::tr("Fibonacci"), {u"fibonacci.cpp"_s}},
        {u"fibonacci-memo"_s, ProgramExamplesText::tr("Fibonacci with a memo"), {u"fibonacci_memo.cpp"_s}},
        {u"memo-table"_s, ProgramExamplesText::tr("Paths with a memo table"), {u"grid_paths.cpp"_s}},
        {u"binary-search"_s, ProgramExamplesText::tr("Binary search"), {u"binary_search.c"_s}},
        {u"merge-sort"_s, ProgramExamplesText::tr("Merge sort"), {u"merge_sort.cpp"_s}},
        {u"quicksort"_s, ProgramExamplesText::tr("Quicksort"), {u"quicksort.cpp"_s}},
        {u"subsets"_s, ProgramExamplesText::tr("Subsets"), {u"subsets.cpp"_s}},
        {u"permutations"_s, ProgramExamplesText::tr("Permutations"), {u"permutations.cpp"_s}},
        {u"queens"_s, ProgramExamplesText::tr("N queens"), {u"queens.cpp"_s}},
        {u"sudoku"_s, ProgramExamplesText::tr("Sudoku"), {u"sudoku.cpp"_s}},
        {u"flood-fill"_s, ProgramExamplesText::tr("Flood fill"), {u"flood_fill.c"_s}},
        {u"reverse-list"_s, ProgramExamplesText::tr("Reversing a list"), {u"reverse_list.cpp"_s}},
        {u"search-tree"_s, ProgramExamplesText::tr("Search tree"), {u"search_tree.cpp"_s}},
        {u"hanoi-starter"_s, ProgramExamplesText::tr("Starter: Hanoi"), {u"hanoi_starter.cpp"_s}, Hanoi},
        {u"adjacent-starter"_s,
         ProgramExamplesText::tr("Starter: adjacent Hanoi"),
         {u"adjacent_starter.cpp"_s},
         Adjacent},
        {u"fractal-starter"_s,
         ProgramExamplesText::tr("Starter: fractal line"),
         {u"fractal_starter.cpp"_s},
         Line},
        {u"maze-starter"_s,
         ProgramExamplesText::tr("Starter: maze"),
         {u"maze_starter.cpp"_s, u"ask.cpp"_s},
         Maze},
    };
}

QStringList ProgramExample::filesIn(CodeLanguage language) const
{
    const QString stem = files.first().section(u'.', 0, 0);
    if (language == CodeLanguage::Python)
        return {u"python/%1.py"_s.arg(stem)};
    QString className;
    for (const QString& word : stem.split(u'_'))
        className += word.front().toUpper() + word.sliced(1);
    return language == CodeLanguage::Java ? QStringList{u"java/%1.java"_s.arg(className)} : files;
}

QString keyOfExample(const QString& name, CodeLanguage language)
{
    return name + u'.' + CodeSyntax::of(language).suffix;
}

ProgramTrace traceOfExample(const QString& name)
{
    QFile file(u":/examples.cbor"_s);
    return ProgramTrace::decode(
        file.open(QIODevice::ReadOnly)
            ? QCborValue::fromCbor(file.readAll())[keyOfExample(name, listingLanguage())].toByteArray()
            : QByteArray());
}

} // namespace rlab
