#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <stop_token>

namespace rlab {

/// What one student has handed in.
struct Submission {
    Q_DECLARE_TR_FUNCTIONS(Submission)

public:
    /// As it was delivered, and without what the course site has added.
    QString name;
    QString student{};
    /// By their relative paths, which never lead out of a folder.
    QMap<QString, QByteArray> files{};
    /// Why it is refused, or an empty string.
    QString problem{};
    /// The sources that the marker has named. If there are none, the program is looked for.
    QStringList namedSources{};

    /// A submission for each student in a folder or a zip, by name. May block. Throws InputError.
    static QList<Submission> allIn(const QString& path, const std::stop_token& stop = {});
    /// These sources, with the headers, modules and classes that they use and nothing else. Throws InputError.
    static Submission ofSources(const QStringList& paths);

    /// The files that a program may start in, the likeliest first.
    QStringList entryFiles(bool isAboutTowers) const;
    /// The sources without a main that the one in `entry` may need.
    QStringList helpersOf(const QString& entry) const;
};

} // namespace rlab
