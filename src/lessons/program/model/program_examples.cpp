#include "lessons/program/model/program_examples.h"

#include "core/input_error.h"
#include <QCborMap>
#include <QCoreApplication>
#include <QResource>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct ProgramExamplesText {
    Q_DECLARE_TR_FUNCTIONS(ProgramExamplesText)
};

QCborValue recordedExamples()
{
    static const QCborValue all = QCborValue::fromCbor(QResource(u":/examples.cbor"_s).uncompressedData());
    return all;
}

} // namespace

QList<ProgramExample> programExamples()
{
    using enum ProgramDrawing::Choice;
    using Pattern = ProgramExample::Pattern;
    using Kind = ExampleArgument::Kind;
    using Range = ExampleArgument::Range;
    // Each takes the recorded arguments with semicolons between them.
    const auto size = [](const QString& label, const QString& place, Range values, const QString& recorded) {
        return ExampleArgument{Kind::Size, label, place, values, {1, 1}, recorded.split(u';')};
    };
    const auto numbers = [](const QString& label, const QString& place, Range values, int count,
                            const QString& recorded) {
        return ExampleArgument{Kind::Numbers, label, place, values, {count, count}, recorded.split(u';')};
    };
    const auto list = [](const QString& label, Range count, const QString& recorded) {
        return ExampleArgument{Kind::List,  label, uR"((\d+(?:,\s*\d+){2,}))"_s,
                               {-999, 999}, count, recorded.split(u';')};
    };
    const ExampleArgument discs =
        size(ProgramExamplesText::tr("Discs"), uR"((?:discs = |or |: )(3)\b)"_s, {1, 10}, u"3"_s);
    return {
        {u"factorial"_s,
         ProgramExamplesText::tr("Factorial"),
         {u"factorial.c"_s},
         Pattern::Linear,
         size(u"n"_s, uR"(factorial\((\d+))"_s, {0, 20}, u"5;3;10"_s)},
        {u"fibonacci"_s,
         ProgramExamplesText::tr("Fibonacci"),
         {u"fibonacci.cpp"_s},
         Pattern::Memoisation,
         size(u"n"_s, uR"(fib\((\d+))"_s, {0, 25}, u"6;4;8;10;12"_s)},
        {u"fibonacci-memo"_s,
         ProgramExamplesText::tr("Fibonacci with a memo"),
         {u"fibonacci_memo.cpp"_s},
         Pattern::Memoisation,
         size(u"n"_s, uR"(fib\((\d+))"_s, {0, 46}, u"6;4;8;10;12"_s)},
        {u"memo-table"_s,
         ProgramExamplesText::tr("Paths with a memo table"),
         {u"grid_paths.cpp"_s},
         Pattern::Memoisation,
         size(ProgramExamplesText::tr("Column"), uR"(paths\(3, (\d))"_s, {0, 4}, u"4;2"_s)},
        {u"binary-search"_s,
         ProgramExamplesText::tr("Binary search"),
         {u"binary_search.c"_s},
         Pattern::DivideAndConquer,
         numbers(ProgramExamplesText::tr("Key"), uR"(14, (\d+))"_s, {0, 99}, 1, u"61;5;40"_s)},
        {u"merge-sort"_s,
         ProgramExamplesText::tr("Merge sort"),
         {u"merge_sort.cpp"_s},
         Pattern::DivideAndConquer,
         list(ProgramExamplesText::tr("Numbers"), {1, 64},
              u"31, 41, 59, 12, 58, 9, 97, 26;31, 41, 9, 12;31, 41, 59, 12, 58, 9, 97, 26, 53, 8, 79, 32"_s)},
        {u"quicksort"_s,
         ProgramExamplesText::tr("Quicksort"),
         {u"quicksort.cpp"_s},
         Pattern::DivideAndConquer,
         list(ProgramExamplesText::tr("Numbers"), {1, 64},
              u"62, 17, 85, 33, 8, 71, 54, 25, 46;62, 17, 85, 33;1, 2, 3, 4, 5, 6, 7, 8, 9"_s)},
        {u"subsets"_s,
         ProgramExamplesText::tr("Subsets"),
         {u"subsets.cpp"_s},
         Pattern::Backtracking,
         list(ProgramExamplesText::tr("Items"), {1, 10}, u"1, 2, 3;1, 2;1, 2, 3, 4"_s)},
        {u"permutations"_s,
         ProgramExamplesText::tr("Permutations"),
         {u"permutations.cpp"_s},
         Pattern::Backtracking,
         ExampleArgument{Kind::Letters,
                         ProgramExamplesText::tr("Letters"),
                         u"\"(abc)\""_s,
                         {},
                         {1, 6},
                         {u"abc"_s, u"ab"_s, u"abcd"_s}}},
        {u"queens"_s,
         ProgramExamplesText::tr("N queens"),
         {u"queens.cpp"_s},
         Pattern::Backtracking,
         size(u"N"_s, uR"(N = (\d+))"_s, {1, 10}, u"4;5;6"_s)},
        {u"sudoku"_s,
         ProgramExamplesText::tr("Sudoku"),
         {u"sudoku.cpp"_s},
         Pattern::Backtracking,
         numbers(ProgramExamplesText::tr("First row"), uR"((0, 0, 7[\d, ]+))"_s, {0, 9}, 9,
                 u"0, 0, 7, 0, 2, 0, 8, 0, 5;0, 0, 0, 0, 0, 0, 0, 0, 0"_s)},
        {u"flood-fill"_s,
         ProgramExamplesText::tr("Flood fill"),
         {u"flood_fill.c"_s},
         Pattern::Drawing,
         numbers(ProgramExamplesText::tr("Start"), uR"(fill\((\d, \d))"_s, {0, 7}, 2, u"2, 2;0, 7"_s)},
        {u"reverse-list"_s,
         ProgramExamplesText::tr("Reversing a list"),
         {u"reverse_list.cpp"_s},
         Pattern::Linear,
         size(ProgramExamplesText::tr("Nodes"), uR"((?:value = |range\()(\d+))"_s, {1, 30}, u"5;3"_s)},
        {u"search-tree"_s,
         ProgramExamplesText::tr("Search tree"),
         {u"search_tree.cpp"_s},
         Pattern::Trees,
         list(ProgramExamplesText::tr("Keys"), {2, 31},
              u"8, 5, 12, 2, 7, 15, 10, 20;8, 5, 12;1, 2, 3, 4, 5"_s)},
        {u"hanoi-starter"_s,
         ProgramExamplesText::tr("Starter: Hanoi"),
         {u"hanoi_starter.cpp"_s},
         Pattern::DivideAndConquer,
         discs,
         Hanoi},
        {u"adjacent-starter"_s,
         ProgramExamplesText::tr("Starter: adjacent Hanoi"),
         {u"adjacent_starter.cpp"_s},
         Pattern::DivideAndConquer,
         discs,
         Adjacent},
        {u"fractal-starter"_s,
         ProgramExamplesText::tr("Starter: fractal line"),
         {u"fractal_starter.cpp"_s},
         Pattern::Drawing,
         size(ProgramExamplesText::tr("Width"), uR"(0, 0, (\d+))"_s, {1, 100}, u"8"_s),
         Line},
        {u"maze-starter"_s,
         ProgramExamplesText::tr("Starter: maze"),
         {u"maze_starter.cpp"_s, u"ask.cpp"_s},
         Pattern::Backtracking,
         std::nullopt,
         Maze},
    };
}

QStringList exampleNames()
{
    QStringList names;
    for (const ProgramExample& example : programExamples())
        names << example.name;
    return names;
}

ProgramExample exampleIn(const Options& options)
{
    const OptionReader reader({}, options);
    return programExamples().at(reader.has(u"example"_s) ? reader.choice(u"example"_s, exampleNames()) : 0);
}

QString patternTitle(ProgramExample::Pattern pattern)
{
    using enum ProgramExample::Pattern;
    switch (pattern) {
    case Linear: return ProgramExamplesText::tr("Linear");
    case Memoisation: return ProgramExamplesText::tr("Memoisation");
    case DivideAndConquer: return ProgramExamplesText::tr("Divide and conquer");
    case Backtracking: return ProgramExamplesText::tr("Backtracking");
    case Trees: return ProgramExamplesText::tr("Trees");
    default: return ProgramExamplesText::tr("Drawing");
    }
}

QString ProgramExample::argumentIn(const Options& options) const
{
    if (!options.contains(u"argument"_s))
        return argument ? argument->recorded.first() : QString();
    if (!argument)
        throw InputError(ProgramExamplesText::tr("This example takes no argument."), u"argument"_s);
    return argument->parse(options[u"argument"_s]);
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

QString keyOfExample(const QString& name, CodeLanguage language, const QString& argument)
{
    return name + u'.' + CodeSyntax::of(language).suffix + u' ' + argument;
}

QString keyOfGrowth(const QString& name, CodeLanguage language)
{
    return u"growth of "_s + keyOfExample(name, language, {});
}

ProgramTrace traceOfExample(const Options& options)
{
    const ProgramExample example = exampleIn(options);
    const QString argument = example.argumentIn(options);
    if (example.argument && !example.isRecordedWith(argument))
        throw InputError(ProgramExamplesText::tr("This example is recorded only with: %1.")
                             .arg(example.argument->recorded.join(u"; "_s)),
                         u"argument"_s);
    const QCborValue all = recordedExamples();
    return ProgramTrace::decode(all[keyOfExample(example.name, listingLanguage(), argument)].toByteArray());
}

QString growthOfExample(const QString& name)
{
    const QCborValue all = recordedExamples();
    return all[keyOfGrowth(name, listingLanguage())].toString();
}

} // namespace rlab
