#include "tracing/cpp/compiler_habits.h"

#include "core/resource_text.h"
#include "tracing/process/temporary_files.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Comments and literals say nothing about what a program needs, but the name of a header does.
QString withoutComments(QString text)
{
    static const QRegularExpression skipped(
        uR"re(#\s*include\s*"[^"\n]*"(*SKIP)(*FAIL)|//[^\n]*|/\*[\s\S]*?\*/|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')re"_s);
    return text.replace(skipped, u" "_s);
}

/// Whether a header, in lower case, has a stand-in of its own. Those hide any real one, which would wait for a
/// console.
bool hasOwnStandIn(const QString& header)
{
    return QStringList{u"conio.h"_s, u"windows.h"_s, u"iostream.h"_s}.contains(header);
}

} // namespace

CompilerHabits::CompilerHabits(const ProgramTrace& program)
{
    static const QRegularExpression habit(
        uR"re(#\s*include\s*[<"]((?i:conio|windows|iostream|stdafx|pch|tchar|targetver|sdkddkver)\.h)[>"]|\b(scanf_s|printf_s|CLK_TCK)\b)re"_s);
    const QString text = withoutComments(program.sourceText());
    for (const QRegularExpressionMatch& match : habit.globalMatch(text)) {
        const QString name = match.captured(match.lastCapturedIndex());
        const bool isOwn = std::ranges::count(program.files, name, &SourceText::name) > 0 ||
                           text.contains(QRegularExpression(uR"(#\s*define\s+%1\b)"_s.arg(name)));
        if (!isOwn && !m_names.contains(name))
            m_names << name;
    }
    if (hasVoidMain(text))
        m_names << u"void main"_s;
}

bool CompilerHabits::hasVoidMain(const QString& text)
{
    static const QRegularExpression voidMain(uR"(\bvoid\s+main\s*\()"_s);
    return text.contains(voidMain) && withoutComments(text).contains(voidMain);
}

QStringList CompilerHabits::writeHeaders(const QDir& folder) const
{
    if (m_names.isEmpty())
        return {};
    QStringList flags{u"-isystem"_s, folder.filePath(u"first"_s), u"-idirafter"_s, folder.path()};
    const auto write = [&folder](const QString& name, const QString& resource) {
        writeTemporary(folder.filePath(name), resourceText(u":/habits/"_s + resource).toUtf8());
    };
    // The program's own stdafx.h may include these.
    for (const QString& name : m_names + QStringList{u"tchar.h"_s, u"targetver.h"_s, u"SDKDDKVer.h"_s}) {
        if (hasOwnStandIn(name.toLower())) {
            write(u"first/"_s + name, name.toLower());
        } else if (name.endsWith(u".h", Qt::CaseInsensitive)) {
            write(name, u"stdafx.h"_s);
        } else if (name == u"void main") {
            flags << u"-Dmain="_s + QLatin1StringView(renamedMain);
        } else {
            write(u"rlab_names.h"_s, u"rlab_names.h"_s);
            // Found in that folder by its name alone, it counts as a library's header.
            flags << u"-include"_s << u"rlab_names.h"_s;
        }
    }
    return flags;
}

QByteArray CompilerHabits::withProperMain(const QByteArray& literalPath, bool isC)
{
    const QByteArray start = "#include " + literalPath + "\n#undef main\n#undef int\n";
    const QByteArray renamed = renamedMain;
    // It may take the arguments or not, and a call with more of them does no harm.
    return start + "int main(int count, char** words) { (" +
           (isC ? "(void (*)())" : "(void (*)(int, char**))") + renamed + ")(count, words); return 0; }\n";
}

} // namespace rlab
