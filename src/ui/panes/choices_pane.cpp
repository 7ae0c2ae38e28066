#include "ui/panes/choices_pane.h"

#include "ui/theme/drawing.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr qreal choiceHeight = 42;
constexpr qreal choiceGap = 6;

int columnsOfChoices(const Question& question, qreal width, const Theme& theme)
{
    qsizetype longest = 0;
    for (const Choice& choice : question.choices)
        longest = std::max(longest, choice.text.size());
    const auto fitting = static_cast<int>(width / theme.px(78 + 9.5 * static_cast<qreal>(longest)));
    const auto count = static_cast<int>(question.choices.size());
    return fitting >= count ? count : (fitting >= 2 || width > theme.px(600) ? 2 : 1);
}

} // namespace

qreal choicesHeight(const Question& question, qreal width, const Theme& theme)
{
    const qreal rows =
        std::ceil(static_cast<qreal>(question.choices.size()) / columnsOfChoices(question, width, theme));
    return theme.px(rows * (choiceHeight + choiceGap) - choiceGap);
}

void paintChoices(QPainter& painter, const QRectF& rect, const RenderState& renderState)
{
    if (!renderState.question)
        return;
    const Theme& theme = renderState.theme;
    const QList<Choice>& choices = renderState.question->choices;
    // The caption has gone on to other things. The pane keeps its place, so that the stage does not jump.
    if (!renderState.prompt) {
        const Question& question = *renderState.question;
        drawCard(painter, rect, theme);
        drawWrapped(painter, rect.adjusted(theme.px(12), 0, -theme.px(12), 0),
                    question.prompt.headline + u"  ✓ "_s + question.right().text, theme.textFont(16),
                    theme.muted, Qt::AlignCenter);
        return;
    }
    const int columns = columnsOfChoices(*renderState.question, rect.width(), theme);
    const QSizeF pitch((rect.width() + theme.px(choiceGap)) / columns, theme.px(choiceHeight + choiceGap));
    const bool isAnswered = !renderState.hides(HiddenElement::NextStep);
    for (int index = 0; index < choices.size(); ++index) {
        const int row = index / columns;
        const QRectF box =
            QRectF(rect.topLeft() + QPointF(index % columns * pitch.width(), row * pitch.height()), pitch)
                .adjusted(1, 1, -theme.px(choiceGap) - 1, -theme.px(choiceGap) - 1);
        const bool isMarked = isAnswered && choices[index].isRight();
        const QColor color = isMarked ? theme.comment : (isAnswered ? theme.muted : theme.accent);
        drawBox(painter, box, theme.px(9), isMarked ? theme.tint(color) : theme.card,
                isMarked ? QPen(color, theme.px(2)) : QPen(theme.border, 1));
        const QRectF letter(box.left() + theme.px(7), box.center().y() - theme.px(14), theme.px(28),
                            theme.px(28));
        drawBox(painter, letter, theme.px(14), color);
        drawLabel(painter, letter, Question::letterOf(index), theme.textFont(17, QFont::Bold), theme.onColor);
        drawWrapped(painter, box.adjusted(theme.px(44), 0, -theme.px(28), 0), choices[index].text,
                    theme.textFont(18, QFont::DemiBold), isAnswered && !isMarked ? theme.muted : theme.ink,
                    Qt::AlignLeft | Qt::AlignVCenter);
        if (isMarked)
            drawLabel(painter, box.adjusted(0, 0, -theme.px(8), 0), u"✓"_s, theme.textFont(20, QFont::Bold),
                      color, Qt::AlignRight);
    }
}

void ChoicesPane::setRenderState(const RenderState& renderState)
{
    Pane::setRenderState(renderState);
    setVisible(renderState.question.has_value());
    setAccessibleDescription(renderState.question ? renderState.question->choicesInWords() : QString());
    fitHeight();
}

void ChoicesPane::paint(QPainter& painter)
{
    paintChoices(painter, rect(), renderState());
}

void ChoicesPane::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

void ChoicesPane::fitHeight()
{
    if (const std::optional<Question>& question = renderState().question)
        setFixedHeight(qCeil(choicesHeight(*question, width(), renderState().theme)));
}

} // namespace rlab
