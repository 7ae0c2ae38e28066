#include "lessons/program/runner/program_draft.h"

#include "core/input_error.h"
#include "tracing/source_files.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <ranges>

using namespace Qt::StringLiterals;

namespace rlab {

ProgramDraft::ProgramDraft(Files files, qsizetype sources) : m_files(std::move(files)), m_sources(sources)
{
    for (const auto& file : m_files) {
        connect(&file->document(), &QTextDocument::contentsChanged, this,
                [this, edited = file.get(), known = file->text()]() mutable {
                    // A change of colours sends this signal too.
                    if (std::exchange(known, edited->text()) == known)
                        return;
                    followClassName();
                    emit textChanged();
                });
        connect(&file->document(), &QTextDocument::modificationChanged, this, &ProgramDraft::stateChanged);
    }
    connect(&m_watcher, &SourceWatcher::changed, this, &ProgramDraft::followDisk);
    followClassName();
    followPaths();
}

std::unique_ptr<ProgramDraft> ProgramDraft::of(const ProgramTrace& program)
{
    const QStringList paths = program.pathsOfFiles();
    Files files;
    Files included;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString& path = paths[index];
        if (!program.sourcePaths.isEmpty()) {
            (program.sourcePaths.contains(path) ? files : included)
                .push_back(std::make_unique<EditedFile>(QFileInfo(path).absoluteFilePath(),
                                                        readSourceBytes(path), program.encoding));
        } else if (!path.startsWith(u'.') && (isSource(path) || isHeader(path))) {
            // The names may come from an untrusted lecture, and saving would use them.
            (isSource(path) ? files : included)
                .push_back(std::make_unique<EditedFile>(path, program.files[index].bytes(), program.encoding));
        }
    }
    if (files.empty())
        throw InputError(tr("This program has no source that can be edited."));
    const qsizetype sources = std::ssize(files);
    std::ranges::move(included, std::back_inserter(files));
    return std::make_unique<ProgramDraft>(std::move(files), sources);
}

std::unique_ptr<ProgramDraft> ProgramDraft::ofText(const QString& text, CodeLanguage language)
{
    Files files;
    const QString stem = language == CodeLanguage::Java ? u"Main."_s : u"main."_s;
    files.push_back(std::make_unique<EditedFile>(stem + CodeSyntax::of(language).suffix, text.toUtf8()));
    return std::make_unique<ProgramDraft>(std::move(files), 1);
}

std::unique_ptr<ProgramDraft> ProgramDraft::fromJson(const QJsonObject& json)
{
    Files files;
    for (const QJsonValue file : json[u"files"].toArray())
        files.push_back(EditedFile::fromJson(file.toObject()));
    const int sources = json[u"sources"].toInt();
    if (sources < 1 || sources > std::ssize(files) || std::ranges::any_of(files, std::logical_not()))
        return nullptr;
    auto draft = std::make_unique<ProgramDraft>(std::move(files), sources);
    draft->m_isRecovered = true;
    return draft;
}

QJsonObject ProgramDraft::asJson() const
{
    QJsonArray files;
    for (const auto& file : m_files)
        files << file->asJson();
    return {{u"files"_s, files}, {u"sources"_s, m_sources}};
}

bool ProgramDraft::isModified() const
{
    return std::ranges::any_of(m_files, &EditedFile::isModified);
}

ProgramTrace ProgramDraft::asText() const
{
    ProgramTrace program;
    for (const auto& file : m_files)
        program.files << SourceText::of(file->name(), file->text().toUtf8());
    return program;
}

ProgramTrace ProgramDraft::asProgram() const
{
    ProgramTrace program;
    for (const auto& file : m_files) {
        if (file->isOnDisk())
            (program.files.size() < m_sources ? program.sourcePaths : program.headerPaths) << file->path();
        program.files << SourceText::of(file->name(), file->bytes());
    }
    return program;
}

QString ProgramDraft::conflictOnDisk() const
{
    const auto found = std::ranges::find_if(
        m_files, [](const auto& file) { return file->isModified() && file->changeOnDisk(); });
    return found == m_files.end() ? QString() : (*found)->name();
}

void ProgramDraft::save()
{
    for (const auto& file : m_files) {
        if (file->isModified() || !QFileInfo::exists(file->path()))
            file->save(file->path());
    }
    m_isRecovered = false;
}

void ProgramDraft::saveAs(const QString& mainPath)
{
    if (!isSource(mainPath) || codeLanguageOfFile(mainPath) != codeLanguageOfFile(mainFile().name()))
        throw InputError(tr("The name must end in .%1, which tells the program's language.")
                             .arg(QFileInfo(mainFile().name()).suffix()));
    QStringList paths{mainPath};
    for (const auto& file : m_files | std::views::drop(1)) {
        paths << QFileInfo(mainPath).absoluteDir().filePath(file->name());
        if (paths.last() != file->path() && (QFileInfo::exists(paths.last()) || paths.count(paths.last()) > 1))
            throw InputError(
                tr("%1 exists. Choose another folder.").arg(QDir::toNativeSeparators(paths.last())));
    }
    // The main file goes last, because it tells whether the program has been saved.
    for (qsizetype index = paths.size() - 1; index >= 0; --index)
        m_files[index]->save(paths[index]);
    m_isRecovered = false;
    followPaths();
    emit stateChanged();
}

void ProgramDraft::followPaths()
{
    QStringList paths;
    for (const auto& file : m_files)
        paths << file->path();
    m_sourcePaths = paths.first(m_sources);
    m_watcher.watch(mainFile().isOnDisk() ? paths : QStringList(), QDateTime::currentDateTime());
}

void ProgramDraft::followDisk()
{
    for (const auto& file : m_files) {
        const std::optional<QByteArray> bytes = file->changeOnDisk();
        if (bytes && file->isModified()) {
            emit messageRaised(tr("%1 has changed on disk. The editor keeps your text.").arg(file->name()));
        } else if (bytes) {
            file->reload(*bytes);
            emit messageRaised(tr("%1 has changed on disk. The editor has its new text.").arg(file->name()));
        }
    }
}

/// Java wants a public class in a file of its name.
void ProgramDraft::followClassName()
{
    static const QRegularExpression publicClass(uR"(^public\s+(?:final\s+)?class\s+(\w{1,100}))"_s,
                                                QRegularExpression::MultilineOption);
    if (mainFile().isOnDisk() || codeLanguageOfFile(mainFile().name()) != CodeLanguage::Java)
        return;
    const QRegularExpressionMatch match = publicClass.match(mainFile().text());
    if (const QString name = match.captured(1) + u".java"_s; match.hasMatch() && name != mainFile().name()) {
        mainFile().rename(name);
        emit stateChanged();
    }
}

std::optional<CodeLanguage> guessLanguageOf(const QString& text)
{
    const auto has = [start = text.left(1 << 16)](const QString& pattern) {
        return start.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    if (has(uR"(^\s*#\s*include\s*<(?:stdio|stdlib)\.h>)"_s) &&
        !has(uR"(\bstd\b|<\w+>|\b(?:class|new|bool|nullptr)\b)"_s))
        return CodeLanguage::C;
    if (has(uR"(^\s*#\s*include\b)"_s))
        return CodeLanguage::Cpp;
    if (has(uR"(^[ \t]*def\s+\w+\s*\(|^print\()"_s))
        return CodeLanguage::Python;
    if (has(uR"(\bSystem\.out\b|^import\s+java|\bpublic\s+\w|\bstatic\s+void\s+main\b)"_s))
        return CodeLanguage::Java;
    return has(uR"(\w\s*\([^()]{0,200}\)\s*\{)"_s) ? std::optional(CodeLanguage::Cpp) : std::nullopt;
}

} // namespace rlab
