#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace rlab {

// The small questions that several parts of the window ask. None of them blocks.

struct SaveRequest {
    QString title;
    /// With the ending that a name typed without one gets.
    QString suggestedPath;
    QString filter;
    bool confirmsReplacing = true;
    /// For a file that is known by its ending: a name with any other gets this one too.
    bool needsThatEnding = false;
};

void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const QString& path)>& save);
void askToReplace(QWidget* parent, const QString& question, const std::function<void()>& replace);

/// Calls `save` or `discard`, or on Cancel neither.
void askToSaveFirst(QWidget* parent, const QString& title, const QString& question,
                    const std::function<void()>& save, const std::function<void()>& discard);

/// About the changes to `name`. `isRecovered` says that a crash left them behind.
QString unsavedQuestion(const QString& name, bool isRecovered);
QString recoveredMessage(QStringList names);

// What is said after a save.
QString savedMessage(const QString& path);
QString notSavedMessage(const QString& path, const QString& problem);

} // namespace rlab
