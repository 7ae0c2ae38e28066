#pragma once

#include "core/code_language.h"
#include "ui/theme/theme.h"

#include <QPlainTextEdit>

namespace rlab {

/// Edits source code, with line numbers, the code pane's colours, and each error beside its line.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    /// `document` must stay until another is set. Null sets an empty one.
    void setSource(QTextDocument* document, CodeLanguage language);
    void setTheme(const Theme& theme);
    /// By line, from 1. An error moves with its line, and goes once that line is changed.
    void setErrors(const QMap<int, QString>& errors);
    QMap<int, QString> errors() const;
    /// Puts the cursor before the code of that line.
    void goToLine(int line);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Gutter;
    class Highlighter;

    struct Error {
        QTextCursor place;
        QString lineText;
        QString message;
    };

    void fitGutter();
    void markLines();
    void paintGutter(QPainter& painter) const;
    /// Calls `visit` with each line that is in view, and its place in the viewport.
    void forEachVisibleLine(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;

    Theme m_theme = Theme::light();
    Gutter* m_gutter;
    Highlighter* m_highlighter;
    QTextDocument* m_emptyDocument;
    QList<Error> m_errors;
};

} // namespace rlab
