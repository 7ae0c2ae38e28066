#include "ui/editor/code_editor.h"

#include "ui/editor/indentation.h"
#include "ui/panes/code/highlighting.h"
#include "ui/theme/drawing.h"

#include <QPainter>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace rlab {

constexpr qreal editorFontSize = 14;

class CodeEditor::Gutter final : public QWidget {
public:
    explicit Gutter(CodeEditor* editor) : QWidget(editor), m_editor(editor) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_editor->paintGutter(painter);
    }

private:
    CodeEditor* m_editor;
};

class CodeEditor::Highlighter final : public QSyntaxHighlighter {
public:
    explicit Highlighter(CodeEditor* editor)
        : QSyntaxHighlighter(static_cast<QObject*>(editor)), m_editor(editor)
    {
    }

    void setLanguage(CodeLanguage language) { m_language = language; }

protected:
    void highlightBlock(const QString& text) override
    {
        int from = 0;
        for (const ColoredPart& part : highlight(text, m_language, m_editor->m_theme)) {
            const auto end = static_cast<int>(part.end);
            setFormat(from, end - from, part.color);
            from = end;
        }
    }

private:
    CodeEditor* m_editor;
    CodeLanguage m_language = CodeLanguage::Cpp;
};

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent),
      m_gutter(new Gutter(this)),
      m_highlighter(new Highlighter(this)),
      m_emptyDocument(new QTextDocument(this))
{
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setAcceptDrops(false); // The window opens what is dropped.
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::markLines);
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::markLines);
}

void CodeEditor::setSource(QTextDocument* document, CodeLanguage language)
{
    QTextDocument* shown = document ? document : m_emptyDocument;
    m_errors.clear();
    setExtraSelections({});
    if (!qobject_cast<QPlainTextDocumentLayout*>(shown->documentLayout()))
        shown->setDocumentLayout(new QPlainTextDocumentLayout(shown));
    setDocument(shown);
    m_highlighter->setLanguage(language);
    m_highlighter->setDocument(shown);
    setTheme(m_theme);
}

void CodeEditor::setTheme(const Theme& theme)
{
    m_theme = theme;
    const QFont font = theme.codeFont(editorFontSize);
    setFont(font);
    document()->setDefaultFont(font);
    setTabStopDistance(4 * textWidth(font, u"0"_s));
    setCursorWidth(qRound(theme.px(2)));
    m_highlighter->rehighlight();
    fitGutter();
    markLines();
}

void CodeEditor::setErrors(const QMap<int, QString>& errors)
{
    m_errors.clear();
    for (const auto [line, message] : errors.asKeyValueRange()) {
        const QTextBlock block = document()->findBlockByNumber(std::min(line, blockCount()) - 1);
        m_errors << Error{QTextCursor(block), block.text(), message};
    }
    markLines();
}

QMap<int, QString> CodeEditor::errors() const
{
    QMap<int, QString> standing;
    for (const Error& error : m_errors) {
        if (error.place.block().text() == error.lineText)
            standing.insert(error.place.blockNumber() + 1, error.message);
    }
    return standing;
}

void CodeEditor::goToLine(int line)
{
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    if (cursor.block().text().startsWith(u' ') || cursor.block().text().startsWith(u'\t'))
        cursor.movePosition(QTextCursor::NextWord);
    setTextCursor(cursor);
    centerCursor();
}

void CodeEditor::markLines()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&marks](const QTextBlock& block, const QColor& color) {
        marks << QTextEdit::ExtraSelection{QTextCursor(block), {}};
        marks.last().format.setBackground(color);
        marks.last().format.setProperty(QTextFormat::FullWidthSelection, true);
    };
    mark(textCursor().block(), m_theme.window);
    for (const int line : errors().keys())
        mark(document()->findBlockByNumber(line - 1), m_theme.tint(m_theme.danger));
    setExtraSelections(marks);
}

void CodeEditor::fitGutter()
{
    const qreal digits = std::max(2.0, std::floor(std::log10(blockCount())) + 1);
    const int width = qRound((digits + 1.2) * textWidth(m_theme.codeFont(editorFontSize), u"0"_s));
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeEditor::forEachVisibleLine(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > viewport()->height())
            break;
        visit(block, {place.topLeft(), block.layout()->lineAt(0).naturalTextRect().size()});
    }
}

void CodeEditor::paintGutter(QPainter& painter) const
{
    const QMap<int, QString> faulty = errors();
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& place) {
        const bool isFaulty = faulty.contains(block.blockNumber() + 1);
        drawLabel(painter, {0, place.top(), m_gutter->width() - m_theme.px(5), place.height()},
                  QString::number(block.blockNumber() + 1),
                  m_theme.codeFont(editorFontSize * 0.85, isFaulty ? QFont::Bold : QFont::Normal),
                  isFaulty ? m_theme.danger : m_theme.muted, Qt::AlignRight);
    });
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    const QMap<int, QString> faulty = errors();
    QPainter painter(viewport());
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& place) {
        const QRectF room(QPointF(place.right() + m_theme.px(20), place.top()),
                          QPointF(viewport()->width(), place.bottom()));
        const QFont font = m_theme.textFont(13, QFont::Medium);
        if (faulty.contains(block.blockNumber() + 1) && room.width() > m_theme.px(40))
            drawLabel(
                painter, room,
                QFontMetricsF(font).elidedText(faulty[block.blockNumber() + 1], Qt::ElideRight, room.width()),
                font, m_theme.danger, Qt::AlignLeft);
    });
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

bool CodeEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const QPoint point = static_cast<QHelpEvent*>(event)->globalPos();
        const QString message =
            errors().value(cursorForPosition(viewport()->mapFromGlobal(point)).blockNumber() + 1);
        QToolTip::showText(
            point, message.isEmpty() ? message : Qt::convertFromPlainText(message, Qt::WhiteSpaceNormal), this);
        return true;
    }
    // On the projector these two keys are the clicker's, and go on stepping.
    if (event->type() == QEvent::ShortcutOverride && !window()->isFullScreen()) {
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    QTextCursor cursor = textCursor();
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        breakLine(cursor);
    } else if (key == Qt::Key_Tab) {
        indent(cursor);
    } else if (key == Qt::Key_Backtab || (key == Qt::Key_Backspace && isAfterIndentation(cursor))) {
        unindent(cursor);
    } else {
        if (event->text() == u"}" && isAfterIndentation(cursor) && cursor.atBlockEnd())
            unindent(cursor);
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    setTextCursor(cursor);
    ensureCursorVisible();
}

} // namespace rlab
