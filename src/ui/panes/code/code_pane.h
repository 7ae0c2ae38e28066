#pragma once

#include "ui/panes/code/code_layout.h"
#include "ui/panes/key_cursor.h"

#include <QAbstractScrollArea>

namespace rlab {

/// The listing, scrolled so that the current line stays in view.
class CodePane : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit CodePane(QWidget* parent = nullptr);

    void setRenderState(const RenderState& renderState);
    const RenderState& renderState() const { return m_state; }
    /// In the viewport's coordinates.
    QRect statementRect(int line) const;

signals:
    /// A line that the run reaches was clicked.
    void linePicked(int line);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int runnableLineAt(QPointF point) const;
    void chooseLine(int direction);
    void describe(int line);
    void layOut();
    void showCurrentLine();

    RenderState m_state;
    CodeLayout m_layout;
    KeyCursor m_keys;
    /// The line chosen with the arrow keys, or 0.
    int m_chosenLine = 0;
};

} // namespace rlab
