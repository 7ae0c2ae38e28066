#include "playback/stack_model.h"

#include "trace/run.h"

using namespace Qt::StringLiterals;

namespace rlab {

FrameCard FrameCard::of(const Snapshot& snapshot, int depth, const HiddenElements& hidden)
{
    FrameCard card{depth, State::Running, snapshot.frame(depth), {}};
    const Step& step = snapshot.step();
    const Listing& listing = snapshot.run()->listing();
    const QString line = listing.lineName(card.frame.line);
    if (depth > step.depth()) {
        card.state = State::Returned;
        // What one call returned may be the answer to a question about another.
        card.status = card.frame.result.isEmpty() || hidden.contains(HiddenElement::NextStep)
                          ? StackModel::tr("returned, and is no longer active")
                          : StackModel::tr("returned %1").arg(card.frame.result);
    } else if (depth == step.level) {
        card.status = StackModel::tr("running line %1").arg(line);
    } else if (hidden.contains(HiddenElement::NextStep) ||
               (depth < step.depth() && snapshot.resumeLineAt(depth) == card.frame.line)) {
        card.state = State::Waiting;
        card.status = StackModel::tr("waits at line %1").arg(line);
    } else if (depth == step.depth()) {
        card.status = snapshot.resumeLineAt(depth) == card.frame.line
                          ? StackModel::tr("back at line %1").arg(line)
                          : StackModel::tr("back at line %1, then %2")
                                .arg(line, listing.lineName(snapshot.resumeLineAt(depth)));
    } else {
        card.state = State::Waiting;
        card.status = StackModel::tr("waits at line %1, then %2")
                          .arg(line, listing.lineName(snapshot.resumeLineAt(depth)));
    }

    if (card.state == FrameCard::State::Waiting)
        card.briefStatus = StackModel::tr("waits at line %1").arg(line);
    else if (card.state == FrameCard::State::Running)
        card.briefStatus = StackModel::tr("line %1").arg(line);
    else
        card.briefStatus = u"↩ "_s + (card.frame.result.isEmpty() || hidden.contains(HiddenElement::NextStep)
                                          ? StackModel::tr("returned")
                                          : card.frame.result);
    return card;
}

QString FrameCard::inOneLine() const
{
    QStringList parts{frame.namedSignature(), frame.namedLocals(), status};
    parts.removeAll(QString());
    return parts.join(u"; "_s);
}

void StackModel::setSnapshot(const SnapshotPtr& snapshot, const HiddenElements& hidden)
{
    replaceRows(snapshot->step().level, [&] {
        m_snapshot = snapshot;
        m_hidden = hidden;
    });
}

QVariant StackModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString text = card(index.row()).inOneLine();
    return role == Qt::DisplayRole ? text : u"<p>"_s + text.toHtmlEscaped() + u"</p>"_s;
}

} // namespace rlab
