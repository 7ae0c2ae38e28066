#pragma once

#include "core/code_language.h"

#include <QObject>

class QAction;

namespace Ui {
class FileMenu;
}

namespace rlab {

class EditorPanel;
class OpenLesson;
class ProgramDocument;
struct WindowParts;

/// Opens the editor on a new program, an example, a file or a lesson's listing, and saves its text.
class EditorController : public QObject {
    Q_OBJECT

public:
    EditorController(WindowParts& parts, const Ui::FileMenu& menu, QAction& editAction);

    ProgramDocument& document() const { return m_document; }
    void newProgram(CodeLanguage language);
    /// Returns false if `text` does not look like a program. Nothing is run.
    bool openPasted(const QString& text);
    /// Calls `proceed` once unsaved text is saved or discarded. Does not call it if the user cancels.
    void confirmDiscard(const std::function<void()>& proceed);

private:
    void toggle();
    void editListing();
    void openText(const QString& text, CodeLanguage language, const QString& drawn, bool runsAtOnce);
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    /// Shows an InputError that `action` throws. Returns whether there was none.
    bool attempt(const std::function<void()>& action) const;
    void showState();
    bool isProgramShown() const;

    WindowParts& m_parts;
    const Ui::FileMenu& m_menu;
    OpenLesson& m_lesson;
    ProgramDocument& m_document;
    EditorPanel* m_panel;
    bool m_isOpen = false;
};

} // namespace rlab
