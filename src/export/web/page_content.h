#pragma once

#include "export/section.h"
#include "ui/theme/render_state.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rlab {

// The words and numbers of a web page, as the types in resources/web/player.js and quiz.js describe them.

/// The caption, the current line, and the stage in words.
QJsonObject frameJson(const RenderState& state);
/// How many pictures Step over, Step back over and Step out move from picture `index`. May block.
QJsonObject jumpsJson(const Run& run, const Section& section, qsizetype index);
QJsonArray listingJson(const Listing& listing);

QJsonObject questionJson(const Question& question, int index, int count);
/// Every sentence that the summary of a round of `questions` may need.
QJsonObject scoreJson(const QList<Question>& questions);

/// Returns the whole HTML file.
QByteArray pageFile(const QString& title, Theme::Kind theme, const QJsonObject& data);

} // namespace rlab
