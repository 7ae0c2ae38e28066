#pragma once

#include <QProcessEnvironment>
#include <QStringList>

namespace rlab {

/// The programs of others that some features need.
enum class Tool { Compiler, Libclang, Python, Jdk, Ffmpeg };

// Each of these returns a path, or an empty string if there is no such program.

/// The first of `names` that is in one of the programFolders(). A name may also be a path.
QString findProgram(const QStringList& names);
QString findUsualPython();
/// The `java` that JAVA_HOME names, or else the usual one.
QString findUsualJava();

/// The folders on the path, and then those that installers use without adding them to it.
QStringList programFolders();
/// This process's environment, with a PATH even if that has none: a compiler finds its linker by it.
QProcessEnvironment environmentForTools();
QProcessEnvironment withFolderFirstOnPath(QProcessEnvironment environment, const QString& folder);
/// The program and the arguments that a variable such as CC holds. A path with spaces needs no quotes.
QStringList commandInVariable(const char* name);
/// A sentence on how to install it on this system.
QString installAdvice(Tool tool);

} // namespace rlab
