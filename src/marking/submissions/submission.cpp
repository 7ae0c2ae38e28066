#include "marking/submissions/submission.h"

#include "core/code_language.h"
#include "core/input_error.h"
#include "marking/submissions/submitted_files.h"
#include "tracing/backend.h"
#include "tracing/source_files.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool hasMain(const QByteArray& bytes)
{
    static const QRegularExpression mainFunction(
        uR"(//.*(*SKIP)(*FAIL)|/\*[\s\S]*?\*/(*SKIP)(*FAIL)|\bmain\s*\()"_s);
    return QString::fromLatin1(bytes).contains(mainFunction);
}

bool isPython(const QString& path)
{
    return codeLanguageOfFile(path) == CodeLanguage::Python;
}

/// The names of the modules that a Python source imports, with slashes for the dots.
QStringList modulesImportedBy(const QByteArray& source)
{
    static const QRegularExpression import(
        uR"(^[ \t]*(?:from[ \t]+\.*([\w.]*)[ \t]+)?import[ \t]+([\w., \t]+))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    QStringList modules;
    for (const QRegularExpressionMatch& match : import.globalMatch(QString::fromUtf8(source))) {
        const QString package = match.captured(1).replace(u'.', u'/');
        modules << package;
        for (const QString& name : match.captured(2).split(u','))
            modules << (package.isEmpty() ? QString() : package + u'/') +
                           name.simplified().section(u' ', 0, 0).replace(u'.', u'/');
    }
    modules.removeAll(QString());
    return modules;
}

QStringList filesIncludedBy(const QByteArray& source)
{
    static const QRegularExpression include(uR"re(^\s*#\s*include\s*"([^"]+)")re"_s,
                                            QRegularExpression::MultilineOption);
    QStringList files;
    for (const QRegularExpressionMatch& match : include.globalMatch(QString::fromUtf8(source)))
        files << match.captured(1);
    return files;
}

/// Whose a file is, and its path within that submission.
struct Owner {
    QString key;
    QString name;
    QString student;
    QString path;
    bool isFromCourseSite = true;

    static Owner of(const QString& path)
    {
        static const QRegularExpression moodle(uR"(^((.+?)_\d+)_assignsubmission_[a-z]+_?(.*)$)"_s);
        static const QRegularExpression canvas(
            uR"(^(([^_.]+)(?:_(?i:late))?_\d{3,})_\d{3,}_(.+?)(?:-\d{1,2})?(\.\w+)$)"_s);
        const QString top = path.section(u'/', 0, 0);
        const QString rest = path.sliced(top.size());
        if (const QRegularExpressionMatch match = moodle.match(top); match.hasMatch())
            return {match.captured(1), match.captured(1), match.captured(2), match.captured(3) + rest};
        if (const QRegularExpressionMatch match = canvas.match(top); match.hasMatch())
            return {match.captured(1).remove(u"_late"_s, Qt::CaseInsensitive), match.captured(1),
                    match.captured(2), match.captured(3) + match.captured(4) + rest};
        const bool isFolder = !rest.isEmpty() && !top.endsWith(u".zip", Qt::CaseInsensitive);
        return {top, top, isFolder ? top : QFileInfo(top).completeBaseName(), rest.isEmpty() ? top : rest,
                false};
    }
};

/// A zip often has all the submissions within one folder. That is not a student's if it holds several programs.
void removeCommonFolders(QList<SubmittedFile>& files)
{
    while (true) {
        const auto inner =
            std::ranges::find_if(files, [](const SubmittedFile& file) { return file.path.contains(u'/'); });
        const QString folder = inner == files.end() ? QString() : inner->path.section(u'/', 0, 0) + u'/';
        QSet<QString> parts;
        for (const SubmittedFile& file : std::as_const(files)) {
            const bool isEntry = isSource(file.path) && (isPython(file.path) || hasMain(file.bytes));
            if (!file.path.startsWith(folder) && (isSource(file.path) || file.path.contains(u'/')))
                return;
            if (isEntry || !file.problem.isEmpty())
                parts << file.path.sliced(folder.size());
        }
        if (folder.isEmpty() || parts.size() < 2 || Owner::of(folder).isFromCourseSite)
            return;
        files.removeIf([&folder](const SubmittedFile& file) {
            return !file.path.startsWith(folder) || (file.path == folder && file.problem.isEmpty());
        });
        for (SubmittedFile& file : files)
            file.path.remove(0, folder.size());
    }
}

/// Java wants a public class in a file of its name, and course sites and students both rename files.
QString pathToCompile(const QString& path, const QByteArray& bytes)
{
    static const QRegularExpression publicClass(uR"(^\W{0,3}public\s+(?:final\s+)?class\s+(\w{1,100}))"_s,
                                                QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = publicClass.match(QString::fromUtf8(bytes));
    if (codeLanguageOfFile(path) != CodeLanguage::Java || !match.hasMatch() ||
        QFileInfo(path).completeBaseName() == match.captured(1))
        return path;
    return path.first(path.lastIndexOf(u'/') + 1) + match.captured(1) + u".java"_s;
}

void addTo(Submission& submission, QString path, const SubmittedFile& file)
{
    constexpr int maxFiles = 1000;
    if (submission.problem.isEmpty())
        submission.problem = file.problem;
    path.remove(0, path.startsWith(u'/') ? 1 : 0);
    if (file.bytes.isNull() || path.isEmpty())
        return;
    const QString renamed = pathToCompile(path, file.bytes);
    submission.files.insert(submission.files.contains(renamed) ? path : renamed, file.bytes);
    if (submission.files.size() > maxFiles)
        submission.problem = Submission::tr("It has more than %1 sources and files of data.").arg(maxFiles);
}

/// A file that lies loose among the submissions, and is more likely the marker's than a student's.
bool isMarkersFile(const QString& path)
{
    static const QRegularExpression loose(
        uR"(^(?:[^/.]+|[^/]+\.(?:txt|md|csv|tsv|html?|json|xml|ya?ml|xlsx?|ods|log|ini|in|out|h|hpp))$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(loose);
}

} // namespace

QList<Submission> Submission::allIn(const QString& path, const std::stop_token& stop)
{
    QList<SubmittedFile> files = readSubmittedFiles(path, stop);
    removeCommonFolders(files);
    QMap<QString, Submission> byKey;
    for (const SubmittedFile& file : std::as_const(files)) {
        const Owner owner = Owner::of(file.path);
        if (!owner.isFromCourseSite && file.problem.isEmpty() && isMarkersFile(file.path))
            continue;
        if (!byKey.contains(owner.key))
            byKey.insert(owner.key, {owner.name, owner.student});
        addTo(byKey[owner.key], owner.path, file);
    }
    if (byKey.isEmpty() && !stop.stop_requested())
        throw InputError(
            tr("%1 holds no submission. It should have a file, a folder or a zip for each student.")
                .arg(QDir::toNativeSeparators(path)));
    QList<Submission> all = byKey.values();
    std::ranges::stable_sort(all, {},
                             [](const Submission& submission) { return submission.name.toCaseFolded(); });
    return all;
}

Submission Submission::ofSources(const QStringList& paths)
{
    const ProgramTrace program = readSourcesWithCompanions(paths);
    QStringList all;
    for (const QString& path : program.sourcePaths)
        all << QFileInfo(path).absoluteFilePath();
    QDir root = QFileInfo(all.first()).dir();
    const auto isWithinRoot = [&root](const QString& path) {
        return !root.relativeFilePath(path).startsWith(u"..");
    };
    while (!std::ranges::all_of(all, isWithinRoot) && root.cdUp()) {
    }
    for (const QString& path : paths) {
        if (isHeader(path) && isWithinRoot(QFileInfo(path).absoluteFilePath()))
            all << QFileInfo(path).absoluteFilePath();
    }

    Submission submission{program.files.first().name};
    for (qsizetype index = 0; index < all.size(); ++index) {
        const QByteArray bytes = readSourceBytes(all[index]);
        const QString name = pathToCompile(root.relativeFilePath(all[index]), bytes);
        submission.files.insert(name, bytes);
        if (index < program.sourcePaths.size())
            submission.namedSources << name;
        QStringList used = filesIncludedBy(bytes);
        // Another student's source may lie in the same folder.
        used.removeIf(std::not_fn(isHeader));
        for (const QString& module : isPython(name) ? modulesImportedBy(bytes) : QStringList())
            used << module + u".py"_s << module + u"/__init__.py"_s;
        for (const QString& file : std::as_const(used)) {
            const QFileInfo found(QDir::cleanPath(QFileInfo(all[index]).dir().filePath(file)));
            if (found.isFile() && !all.contains(found.filePath()) && isWithinRoot(found.filePath()) &&
                found.canonicalFilePath().startsWith(root.canonicalPath()))
                all << found.filePath();
        }
    }
    return submission;
}

QStringList Submission::entryFiles(bool isAboutTowers) const
{
    if (!namedSources.isEmpty())
        return namedSources.first(1);
    QSet<QString> imported;
    for (const auto [path, bytes] : files.asKeyValueRange()) {
        for (const QString& module : isPython(path) && !QFileInfo(path).fileName().contains(u"test")
                                         ? modulesImportedBy(bytes)
                                         : QStringList())
            imported << module.section(u'/', -1);
    }
    static const QRegularExpression unlikely(
        uR"((?i)test|backup|\bold\b|_old|copy|setup\.py|__init__|(?:^|/)(?:build|out|target)/)"_s);
    static const QRegularExpression towers(uR"((?i)hanoi|tower|torre|turm|dis[ck])"_s);
    const auto rank = [&](const QString& path) {
        const bool isEntry =
            isPython(path) ? !imported.contains(QFileInfo(path).completeBaseName()) : hasMain(files[path]);
        return std::tuple(!isEntry, path.contains(unlikely),
                          isAboutTowers && !(path + QString::fromLatin1(files[path])).contains(towers),
                          path.count(u'/'));
    };
    QStringList sources = files.keys();
    sources.removeIf(std::not_fn(isSource));
    std::ranges::stable_sort(sources, {}, rank);
    // A source with no main is tried only to say so.
    while (sources.size() > 1 && std::get<0>(rank(sources.last())))
        sources.removeLast();
    return sources;
}

QStringList Submission::helpersOf(const QString& entry) const
{
    QSet<QString> included;
    for (const QByteArray& bytes : files) {
        for (const QString& file : filesIncludedBy(bytes))
            included << QFileInfo(file).fileName();
    }
    QStringList helpers;
    for (const auto [path, bytes] : files.asKeyValueRange()) {
        if (path != entry && isSource(path) && &backendForFile(path) == &backendForFile(entry) &&
            !isPython(path) && !hasMain(bytes) && !included.contains(QFileInfo(path).fileName()))
            helpers << path;
    }
    return helpers;
}

} // namespace rlab
