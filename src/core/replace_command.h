#pragma once

#include <QUndoCommand>

#include <utility>

namespace rlab {

/// An undoable change that replaces a whole value. `target` must outlive the command.
template <class Value>
class ReplaceCommand final : public QUndoCommand {
public:
    /// Commands in a row with the same `mergeKey` are undone as one, unless it is empty.
    ReplaceCommand(Value& target, Value replacement, QString mergeKey = {})
        : m_target(target), m_other(std::move(replacement)), m_mergeKey(std::move(mergeKey))
    {
    }

    void redo() override { std::swap(m_target, m_other); }
    void undo() override { std::swap(m_target, m_other); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto* replacement = dynamic_cast<const ReplaceCommand*>(next);
        return replacement && replacement->m_mergeKey == m_mergeKey;
    }

private:
    Value& m_target;
    Value m_other;
    QString m_mergeKey;
};

} // namespace rlab
