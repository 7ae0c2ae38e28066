#include "support/runs.h"

#include "core/input_error.h"
#include "lessons/catalogue/catalogue.h"
#include "playback/output_page.h"
#include "playback/stack_model.h"

#include <QFile>
#include <QJsonDocument>
#include <QTest>

using namespace Qt::StringLiterals;

namespace rlab {

Options optionsOf(const QString& text)
{
    Options options;
    for (const QString& option : text.split(u' ', Qt::SkipEmptyParts))
        options.insert(option.section(u'=', 0, 0), option.section(u'=', 1));
    return options;
}

RunPtr runOf(const QString& description)
{
    return findLesson(description.section(u' ', 0, 0))
        ->lesson->makeRun(optionsOf(description.section(u' ', 1)));
}

QStringList smallRuns()
{
    return {u"hanoi discs=1"_s,
            u"hanoi discs=4"_s,
            u"adjacent discs=1"_s,
            u"adjacent discs=3"_s,
            u"fractal depth=0"_s,
            u"fractal depth=3 seed=5"_s,
            u"fractal mode=alternating left=-3 right=4 width=10 epsilon=3"_s,
            u"maze example"_s,
            u"maze gallery=middle fog"_s,
            u"maze rows=1 columns=1"_s,
            u"maze rows=4 columns=5 seed=3"_s,
            u"maze rows=4 columns=4 loops no-treasure"_s,
            u"program example=fibonacci-memo"_s,
            u"program example=subsets"_s,
            u"program example=reverse-list"_s,
            u"program example=hanoi-starter"_s};
}

void addSmallRunRows()
{
    QTest::addColumn<QString>("description");
    for (const QString& description : smallRuns())
        QTest::newRow(qPrintable(description)) << description;
}

QStringList outputOf(const Run& run)
{
    return OutputPage::read(run, 0, std::numeric_limits<int>::max()).lines;
}

QString everythingIn(const Snapshot& snapshot)
{
    const Counts& done = snapshot.done();
    QStringList parts{toDigits(done.steps),
                      toDigits(done.calls),
                      toDigits(done.moves),
                      toDigits(done.outputLines),
                      snapshot.caption().headline,
                      snapshot.caption().reason,
                      QString::fromUtf8(QJsonDocument(snapshot.stageState()).toJson(QJsonDocument::Compact))};
    for (int depth = 1; depth <= snapshot.step().level; ++depth)
        parts << FrameCard::of(snapshot, depth).inOneLine();
    return parts.join(u" | "_s);
}

QString firstInconsistencyIn(const Run& run)
{
    SnapshotPtr before = run.snapshot(0);
    for (Count index = 1; index <= run.total().steps; ++index) {
        const SnapshotPtr now = run.snapshot(index);
        const Step& step = now->step();
        const int calls = step.kind == StepKind::Call ? 1 : 0;
        QList<std::pair<bool, const char*>> checks{
            {now->index() == index, "its number"},
            {step.level == before->step().depth() + calls, "its depth"},
            {now->done().calls == before->done().calls + calls, "its count of calls"},
            {step.line >= 0 && step.line <= run.listing().lines.size(), "its line"},
            {!now->caption().headline.isEmpty(), "its caption"}};
        for (int depth = 1; depth <= step.level; ++depth) {
            const Call call = now->call(depth);
            checks.append({call.beginStep() <= index && index <= call.returnStep(), "the extent of a call"});
            checks.append({now->frame(depth).line == now->lineAt(depth), "the line of a call"});
            checks.append({depth > before->step().depth() ||
                               now->frame(depth).signature() == before->frame(depth).signature(),
                           "the arguments of a call"});
        }
        const QString all = everythingIn(*now);
        for (const auto& [holds, what] : std::as_const(checks)) {
            if (!holds)
                return u"Wrong is %1: %2"_s.arg(QLatin1StringView(what), all);
        }
        before = now;
    }
    return before->done() == run.total() ? QString() : u"The last step is not the total."_s;
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray openField(int side)
{
    return QByteArray(QByteArray(side, '.') + '\n').repeated(side).replace(0, 1, "S");
}

} // namespace rlab
