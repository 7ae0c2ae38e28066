#include "export/frame_layout.h"

#include "ui/panes/caption_pane.h"
#include "ui/panes/choices_pane.h"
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
        m_layout.size = style.size;
        m_layout.theme = themeFor(style);
        m_layout.theme.scale =
            std::min(style.size.width() / nominal.width(), style.size.height() / nominal.height());
        if (style.isColumn)
            m_layout.theme.scale = 1;
        m_gap = std::round(m_layout.theme.px(8));
    }

    FrameLayout cut()
    {
        QRectF rest = QRectF(QPointF(), m_style.size).adjusted(m_gap, m_gap, -m_gap, -m_gap);
        if (m_style.question)
            m_layout.panes[Choices] =
                takeBottom(rest, choicesHeight(*m_style.question, rest.width(), m_layout.theme));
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
            QRectF main = isPortrait() ? takeTop(rest, rest.height() * (has(Tree) ? 0.52 : 0.44))
                                       : takeLeft(rest, rest.width() * 0.63);
            if (has(Code) && !isPortrait())
                makeRoomForListing(main, rest);
            cutMain(main);
            cutSide(rest);
        }
        return m_layout;
    }

    /// The caption is left to the page, where it can wrap.
    FrameLayout cutColumn()
    {
        constexpr qreal tallestListing = 260;
        QRectF rest(m_gap, m_gap, m_style.size.width() - 2 * m_gap, 0);
        if (m_style.question)
            m_layout.panes[Choices] =
                takeTop(rest, choicesHeight(*m_style.question, rest.width(), m_layout.theme));
        for (const PaneKind pane : {Stage, Code, Counters, Stack, Tree, Output, PaneKind::Growth}) {
            if (!has(pane))
                continue;
            if (pane == Counters)
                m_layout.panes[Counters] = takeTop(rest, counters(rest));
            else if (pane == Code)
                place(pane, takeTop(rest, std::min(tallestListing, listingHeight(rest.width(), 1))));
            else if (pane == Stage && m_run.isComparison())
                place(pane, takeTop(rest, 660));
            else
                place(pane, takeTop(rest, pane == Stage || pane == Tree ? 250 : wantedHeight(pane)));
        }
        m_layout.size.setHeight(qRound(rest.top()));
        return m_layout;
    }

private:
    bool has(PaneKind pane) const { return m_style.panes.contains(pane); }
    bool isPlaced(PaneKind pane) const { return m_layout.panes.contains(pane); }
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
        const qreal usual = m_layout.theme.scale;
        if (pane == Code && listingHeight(card.width(), usual) > card.height() &&
            listingHeight(card.width(), smallListingScale()) <= card.height() + 1)
            m_layout.scales[pane] = smallListingScale();
        if (pane == Stack || pane == Output) {
            m_layout.scales[pane] = std::clamp(std::min(card.width() / 350, card.height() / wantedHeight(pane)),
                                               usual * 0.9, usual * 1.7);
        }
    }

    qreal smallListingScale() const { return m_layout.theme.scale * 0.85; }

    /// Estimates the height of the whole listing in CodeLayout's smallest font. Text is not measured, because
    /// the layout is also made on the worker.
    qreal listingHeight(qreal width, qreal scale) const
    {
        const Listing& listing = m_run.listing();
        const qreal fontSize = std::round((listing.files.isEmpty() ? 12 : 13) * scale);
        const auto columns = static_cast<qsizetype>(std::max(10.0, width / (fontSize * 0.602) - 5));
        const auto rowsOf = [columns](qsizetype length) {
            return 1 + std::max<qsizetype>(0, length - 1) / columns;
        };
        qsizetype rows = listing.promise.isEmpty() ? 0 : rowsOf(listing.promise.size() + 12);
        for (const QString& line : listing.lines)
            rows += rowsOf(line.size());
        return static_cast<qreal>(rows) * std::round(fontSize * 1.34) + m_layout.theme.px(18);
    }

    qreal leastHeight(PaneKind pane) const
    {
        if (pane == PaneKind::Growth)
            return m_layout.theme.px(220);
        return m_layout.theme.px(pane == Stack ? 34 + 2 * frameCardHeight({}) : 84);
    }

    /// The height that is left for the code if the other panes of `side` get only what they must have.
    qreal roomForListing(const QRectF& side) const
    {
        qreal room = side.height() - (has(Counters) && !isPlaced(Counters) ? counters(side) + m_gap : 0);
        for (const PaneKind pane : m_textPanes)
            room -= pane == Code ? 0 : leastHeight(pane) + m_gap;
        return room;
    }

    /// Moves panes from the side to below the main pane, until the listing fits.
    void makeRoomForListing(QRectF& main, const QRectF& side)
    {
        const auto isCut = [&] {
            return listingHeight(side.width(), smallListingScale()) > roomForListing(side);
        };
        if (isCut() && has(Counters))
            m_layout.panes[Counters] = takeBottom(main, counters(main));
        if (has(Stage) && has(Tree)) {
            m_isOutputBesideTree = isCut() && m_textPanes.removeOne(Output);
            return;
        }
        QList<PaneKind> moved;
        for (const PaneKind pane : {Output, Stack}) {
            if (isCut() && m_textPanes.removeOne(pane))
                moved.prepend(pane);
        }
        if (!moved.isEmpty())
            placeInRow(moved, takeBottom(main, leastHeight(moved.first()) * 1.35));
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
        if (has(Tree)) {
            QRectF row = has(Stage) ? takeBottom(rest, rest.height() * 0.33) : rest;
            place(Tree, m_isOutputBesideTree ? takeLeft(row, row.width() * 0.6) : row);
            if (m_isOutputBesideTree)
                place(Output, row);
        }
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
        const qreal mostForListing = roomForListing(rest);
        if (has(Counters) && !isPlaced(Counters))
            m_layout.panes[Counters] = takeTop(rest, counters(rest));
        qreal weightLeft = 0;
        for (const PaneKind pane : std::as_const(m_textPanes))
            weightLeft += wantedHeight(pane);
        for (const PaneKind pane : std::as_const(m_textPanes)) {
            qreal height = (rest.height() + m_gap) * wantedHeight(pane) / weightLeft - m_gap;
            if (pane == Code)
                height = std::max(height,
                                  std::min(mostForListing, listingHeight(rest.width(), m_layout.theme.scale)));
            place(pane, takeTop(rest, height));
            weightLeft -= wantedHeight(pane);
        }
    }

    void cutColumns(QRectF rest)
    {
        if (has(Counters))
            m_layout.panes[Counters] = takeTop(rest, counters(rest));
        placeInRow(m_textPanes, rest);
    }

    void placeInRow(const QList<PaneKind>& panes, QRectF rest)
    {
        auto columnsLeft = static_cast<qreal>(panes.size());
        for (const PaneKind pane : panes)
            place(pane, takeLeft(rest, (rest.width() + m_gap) / columnsLeft-- - m_gap));
    }

    const FrameStyle& m_style;
    const Run& m_run;
    QList<PaneKind> m_textPanes;
    FrameLayout m_layout;
    qreal m_gap = 0;
    bool m_isOutputBesideTree = false;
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
    // The stage of two runs has their trees and their counts.
    if (run.isComparison() &&
        std::erase_if(suited.panes, [](PaneKind pane) { return pane != PaneKind::Growth; }) > 0)
        suited.panes.insert(PaneKind::Stage);
    if (!run.hasPicture() && suited.panes.erase(PaneKind::Stage) > 0)
        suited.panes.insert(PaneKind::Tree);
    if (style.isColumn)
        return FrameLayoutBuilder(suited, run).cutColumn();
    if (!style.wholeTree)
        return FrameLayoutBuilder(suited, run).cut();
    return {themeFor(style), style.size, {}, {{PaneKind::Tree, QRectF(QPointF(), style.size)}}, {}};
}

} // namespace rlab
