#include "lessons/program/recorder/source_files.h"

#include "trace/refusal.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int largestSourceKiB = 512;

QStringList sourceSuffixes()
{
    return {u"c"_s, u"cpp"_s, u"cc"_s, u"cxx"_s, u"c++"_s, u"cp"_s};
}

SourceText readSource(const QString& path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!isSource(path))
        throw Refusal(QObject::tr("%1 is not a C or C++ source. Its name must end in one of: .%2.")
                          .arg(shown, sourceSuffixes().join(u", ."_s)));
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw Refusal(QObject::tr("%1 cannot be opened. Check the name.").arg(shown));
    if (file.size() > largestSourceKiB << 10)
        throw Refusal(QObject::tr("%1 is larger than %2 KiB, which is the limit for a source.")
                          .arg(shown)
                          .arg(largestSourceKiB));
    const QByteArray bytes = file.readAll();
    if (bytes.contains('\0'))
        throw Refusal(QObject::tr("%1 is not text that a compiler can read. Save it as UTF-8.").arg(shown));
    return SourceText::of(path, bytes);
}

QString wholeText(const ProgramTrace& program)
{
    QString text;
    for (const SourceText& file : program.files)
        text += file.lines.join(u'\n') + u'\n';
    return text;
}

bool mentions(const ProgramTrace& program, const QString& pattern)
{
    return wholeText(program).contains(QRegularExpression(pattern));
}

} // namespace

bool isCSource(const QString& path)
{
    return QFileInfo(path).suffix() == u"c";
}

bool isSource(const QString& path)
{
    return sourceSuffixes().contains(QFileInfo(path).suffix().toLower());
}

bool isHeader(const QString& path)
{
    return QStringList{u"h"_s, u"hpp"_s, u"hh"_s, u"hxx"_s}.contains(QFileInfo(path).suffix().toLower());
}

ProgramTrace readSources(const QStringList& paths)
{
    ProgramTrace program;
    qsizetype lines = -2;
    for (const QString& path : paths) {
        const auto isSame = [&path](const QString& other) { return QFileInfo(other) == QFileInfo(path); };
        if (isHeader(path) || std::ranges::any_of(program.sourcePaths, isSame))
            continue;
        program.files << readSource(path);
        program.sourcePaths << path;
        lines += program.files.last().lines.size() + 2;
        if (lines > ProgramTrace::mostLines)
            throw Refusal(
                QObject::tr("A program may have at most %1 lines in all. Try the recursion in a smaller one.")
                    .arg(QLocale().toString(ProgramTrace::mostLines)));
    }
    if (program.files.isEmpty())
        throw Refusal(
            QObject::tr("Name the source file that has main in it. Its headers are found by themselves."));
    return program;
}

QStringList withCompanions(QStringList paths)
{
    static const QRegularExpression include(uR"re(^\s*#\s*include\s*"([^"]+)")re"_s,
                                            QRegularExpression::MultilineOption);
    const ProgramTrace program = readSources(paths);
    QStringList included;
    for (const QRegularExpressionMatch& match : include.globalMatch(wholeText(program)))
        included << match.captured(1);

    const QDir folder = QFileInfo(program.sourcePaths.first()).dir();
    for (const QString& header : std::as_const(included)) {
        for (const QString& suffix : isHeader(header) ? sourceSuffixes() : QStringList()) {
            const QString companion = header.section(u'.', 0, -2) + u'.' + suffix;
            if (folder.exists(companion) && !included.contains(companion)) {
                paths << folder.filePath(companion);
                break;
            }
        }
    }
    return paths;
}

bool readsInput(const ProgramTrace& program)
{
    return mentions(program, uR"(\b(cin|stdin|scanf|getchar|gets)\b)"_s);
}

bool speaksOfTowers(const ProgramTrace& program)
{
    return mentions(program, uR"((?i)hanoi|tower|\b(dis[ck]|peg|rod)s?\b|\btoh\b)"_s);
}

bool asksAboutMaze(const ProgramTrace& program)
{
    return mentions(program, uR"re((?i)"[^"\n]*\bwall\b)re"_s) &&
           mentions(program, uR"re((?i)"[^"\n]*\bturn\b)re"_s) && readsInput(program);
}

QByteArray answerAsExpected(const ProgramTrace& program, bool yes)
{
    struct Habit {
        QString sign;
        const char* yes;
        const char* no;
    };
    // What the program compares with counts for more than what its prompt suggests.
    const QList<Habit> habits{{u"'y'|\"y\""_s, "y", "n"},
                              {u"'Y'|\"Y\""_s, "Y", "N"},
                              {u"\"yes\""_s, "yes", "no"},
                              {u"\"Yes\""_s, "Yes", "No"},
                              {u"\"YES\""_s, "YES", "NO"},
                              {uR"re("[^"\n]*(\b1\b[^"\n]*\b0\b|\b0\b[^"\n]*\b1\b)[^"\n]*")re"_s, "1", "0"}};
    const auto found =
        std::ranges::find_if(habits, [&program](const Habit& habit) { return mentions(program, habit.sign); });
    const Habit& habit = found == habits.end() ? habits.first() : *found;
    return yes ? habit.yes : habit.no;
}

} // namespace rlab
