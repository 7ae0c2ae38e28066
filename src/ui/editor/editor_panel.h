#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace Ui {
class EditorPanel;
}

namespace rlab {

class ProgramDraft;
class SourceRun;
struct Listing;

/// The editor with its buttons, its choice of file and its row for finding.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    EditorPanel(QAction* run, QAction* save);
    ~EditorPanel() override;

    /// `draft` may be null, and must stay until another is set.
    void setDraft(ProgramDraft* draft);
    void setTheme(const Theme& theme);
    /// Marks the errors of `run`, which may be null, and goes to the first.
    void showErrors(const SourceRun* run);
    /// `line` counts through all the files of `listing`.
    void goTo(const Listing& listing, int line);

signals:
    void closeRequested();

protected:
    bool event(QEvent* event) override;

private:
    void showNames();
    void showFile();
    void beginFinding();
    /// `staysOnMatch` keeps the present match while it still fits what is typed.
    void find(bool isForward, bool staysOnMatch);

    std::unique_ptr<Ui::EditorPanel> m_ui;
    ProgramDraft* m_draft = nullptr;
    /// For each file's name, the messages by line.
    QMap<QString, QMap<int, QString>> m_errors;
};

} // namespace rlab
