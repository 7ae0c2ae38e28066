#pragma once

#include "core/options.h"
#include "lessons/program/runner/edited_file.h"
#include "lessons/program/runner/program_runner.h"
#include "lessons/program/runner/source_watcher.h"

namespace rlab {

/// The program in the editor, saved or not. It has at least one file.
class ProgramDraft : public QObject {
    Q_OBJECT

public:
    using Files = std::vector<std::unique_ptr<EditedFile>>;

    /// The first `sources` of the files are compiled, and the rest are included by them.
    ProgramDraft(Files files, qsizetype sources);
    /// Reads the program's files again if it has any. Throws InputError.
    static std::unique_ptr<ProgramDraft> of(const ProgramTrace& program);
    static std::unique_ptr<ProgramDraft> ofText(const QString& text, CodeLanguage language);
    /// Null if `json` is not from asJson().
    static std::unique_ptr<ProgramDraft> fromJson(const QJsonObject& json);

    const Files& files() const { return m_files; }
    EditedFile& mainFile() const { return *m_files.front(); }
    bool isModified() const;
    /// Whether its changes were left behind by a crash.
    bool isRecovered() const { return m_isRecovered; }
    /// The paths of its sources, as they were when it was opened or last saved.
    const QStringList& sourcePaths() const { return m_sourcePaths; }

    /// Its text as it is shown, in a program that has not been run.
    ProgramTrace asText() const;

    // These three throw InputError.
    /// The same with its paths, and in its files' encodings.
    ProgramTrace asProgram() const;
    void save();
    /// The other files go beside the main one, and replace none that is there.
    void saveAs(const QString& mainPath);

    /// The name of a modified file that another program has changed too, or an empty string.
    QString conflictOnDisk() const;
    QJsonObject asJson() const;

signals:
    void textChanged();
    /// Its files' names, or whether they are modified, have changed.
    void stateChanged();
    void messageRaised(const QString& message);

private:
    void followPaths();
    void followDisk();
    void followClassName();

    Files m_files;
    qsizetype m_sources;
    QStringList m_sourcePaths;
    bool m_isRecovered = false;
    SourceWatcher m_watcher;
};

/// The language that a pasted text seems to be in. Nothing if it does not look like a program.
std::optional<CodeLanguage> guessLanguageOf(const QString& text);

} // namespace rlab
