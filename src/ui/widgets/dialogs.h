#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace rlab {

// Small dialogs that several parts of the window use. None of them blocks.

struct SaveRequest {
    QString title;
    /// Its suffix is added to a name that is typed without one.
    QString suggestedPath;
    QString filter;
    bool confirmsReplacing = true;
    /// For a file type that is recognised by its suffix: also adds the suffix to a name that has another.
    bool needsThatEnding = false;
};

void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const QString& path)>& save);
void askToReplace(QWidget* parent, const QString& question, const std::function<void()>& replace);

/// Calls `save` or `discard`, or on Cancel neither.
void askToSaveFirst(QWidget* parent, const QString& title, const QString& question,
                    const std::function<void()>& save, const std::function<void()>& discard);

/// Returns the question about unsaved changes to `name`. `isRecovered` means that a crash left them behind.
QString unsavedQuestion(const QString& name, bool isRecovered);
QString recoveredMessage(QStringList names);

// The messages shown after a save.
QString savedMessage(const QString& path);
QString notSavedMessage(const QString& path, const QString& problem);

} // namespace rlab
