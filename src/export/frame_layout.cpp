#include "export/frame_layout.h"

#include "ui/panes/caption_pane.h"
#include "ui/panes/counters_pane.h"
#include "ui/panes/stack_pane.h"

namespace rlab {
namespace {

Theme themeFor(const FrameStyle& style)
{
    Theme theme = Theme::of(style.theme);
    theme.hasBackground = !style.transparent;
    return theme;
}

class FrameLayoutBuilder {
    using enum PaneKind;

public:
    FrameLayoutBuilder(const FrameStyle& style, const Run& run) : m_style(style), m_run(run)
    {
        for (const PaneKind pane : {Code, Stack, Output, PaneKind::Growth}) {
            if (has(pane))
                m_textPanes << pane;
        }
        // The more panes there are, the smaller the scale.
        const qreal across = m_textPanes.isEmpty() && !has(Tree)
                                 ? 900
                                 : 1000 + 40.0 * static_cast<qreal>(style.panes.size() - 1);
        const QSizeF nominal = isPortrait() ? QSizeF(580, across * 0.9) : QSizeF(across, across * 9 / 16);
        m_layout.theme = themeFor(style);
        m_layout.theme.scale =
            std::min(style.size.width() / nominal.width(), style.size.height() / nominal.height());
        m_gap = std::round(m_layout.theme.px(8));
    }

    FrameLayout cut()
    {
        QRectF rest = QRectF(QPointF(), m_style.size).adjusted(m_gap, m_gap, -m_gap, -m_gap);
        if (!has(Stage) && m_style.captions) {
            m_layout.caption = takeTop(rest, captionHeight(m_layout.theme));
            m_layout.cards << m_layout.caption;
        }
        if (m_style.panes == std::set{Counters}) {
            fillWithCounters(rest);
        } else if (!has(Stage) && !has(Tree)) {
            isPortrait() ? cutSide(rest) : cutColumns(rest);
        } else if (m_textPanes.isEmpty()) {
            if (has(Counters))
                m_layout.panes[Counters] = takeBottom(rest, counters(rest));
            cutMain(rest);
        } else {
            cutMain(isPortrait() ? takeTop(rest, rest.height() * (has(Tree) ? 0.52 : 0.44))
                                 : takeLeft(rest, rest.width() * 0.63));
            cutSide(rest);
        }
        return m_layout;
    }

private:
    bool has(PaneKind pane) const { return m_style.panes.contains(pane); }
    bool isPortrait() const { return m_style.size.height() > m_style.size.width(); }
    qreal counters(const QRectF& room) const { return countersHeight(m_run, room.width(), m_layout.theme); }

    QRectF takeTop(QRectF& rest, qreal height) const
    {
        const QRectF taken(rest.topLeft(), QSizeF(rest.width(), std::round(height)));
        rest.setTop(taken.bottom() + m_gap);
        return taken;
    }

    QRectF takeBottom(QRectF& rest, qreal height) const
    {
        QRectF bottom = rest;
        rest = takeTop(bottom, rest.height() - std::round(height) - m_gap);
        return bottom;
    }

    QRectF takeLeft(QRectF& rest, qreal width) const
    {
        const QRectF taken(rest.topLeft(), QSizeF(std::round(width), rest.height()));
        rest.setLeft(taken.right() + m_gap);
        return taken;
    }

    void place(PaneKind pane, const QRectF& card)
    {
        m_layout.cards << card;
        m_layout.panes[pane] = card;
        if (pane == Stack || pane == Output) {
            const qreal usual = m_layout.theme.scale;
            m_layout.scales[pane] = std::clamp(std::min(card.width() / 350, card.height() / wantedHeight(pane)),
                                               usual * 0.9, usual * 1.7);
        }
    }

    /// The height is for scale 1.
    qreal wantedHeight(PaneKind pane) const
    {
        if (pane == Code)
            return 19.0 * static_cast<qreal>(std::min<qsizetype>(m_run.listing().lines.size(), 17) + 3);
        if (pane == PaneKind::Growth)
            return 400;
        return pane == Stack ? 34 + frameCardHeight({}) * std::clamp(m_run.maxDepth(), 2, 5) : 130;
    }

    void fillWithCounters(const QRectF& rest)
    {
        m_layout.scales[Counters] = std::min(rest.width() / 420, rest.height() / 114);
        const qreal spare = rest.height() - countersHeight(m_run, rest.width(), m_layout.themeOf(Counters));
        m_layout.panes[Counters] = rest.adjusted(0, spare / 2, 0, -spare / 2);
    }

    void cutMain(QRectF rest)
    {
        if (has(Tree))
            place(Tree, has(Stage) ? takeBottom(rest, rest.height() * 0.33) : rest);
        if (!has(Stage))
            return;
        place(Stage, rest);
        if (m_style.captions) {
            m_layout.caption = {rest.topLeft(),
                                QSizeF(rest.width(), std::round(captionHeight(m_layout.theme)))};
            m_layout.panes[Stage].setTop(m_layout.caption.bottom());
        }
    }

    void cutSide(QRectF rest)
    {
        if (has(Counters))
            m_layout.panes[Counters] = takeTop(rest, counters(rest));
        qreal weightLeft = 0;
        for (const PaneKind pane : std::as_const(m_textPanes))
            weightLeft += wantedHeight(pane);
        for (const PaneKind pane : std::as_const(m_textPanes)) {
            place(pane, takeTop(rest, (rest.height() + m_gap) * wantedHeight(pane) / weightLeft - m_gap));
            weightLeft -= wantedHeight(pane);
        }
    }

    void cutColumns(QRectF rest)
    {
        if (has(Counters))
            m_layout.panes[Counters] = takeTop(rest, counters(rest));
        auto columnsLeft = static_cast<qreal>(m_textPanes.size());
        for (const PaneKind pane : std::as_const(m_textPanes))
            place(pane, takeLeft(rest, (rest.width() + m_gap) / columnsLeft-- - m_gap));
    }

    const FrameStyle& m_style;
    const Run& m_run;
    QList<PaneKind> m_textPanes;
    FrameLayout m_layout;
    qreal m_gap = 0;
};

} // namespace

Theme FrameLayout::themeOf(PaneKind pane) const
{
    Theme scaled = theme;
    scaled.scale = scales.value(pane, theme.scale);
    return scaled;
}

FrameLayout FrameLayout::of(const FrameStyle& style, const Run& run)
{
    FrameStyle suited = style;
    if (!run.hasPicture() && suited.panes.erase(PaneKind::Stage) > 0)
        suited.panes.insert(PaneKind::Tree);
    if (!style.wholeTree)
        return FrameLayoutBuilder(suited, run).cut();
    return {themeFor(style), {}, {{PaneKind::Tree, QRectF(QPointF(), style.size)}}, {}};
}

} // namespace rlab
