#include "export/web/page_content.h"

#include "export/encoding.h"
#include "export/web/scene_recorder.h"
#include "practice/round.h"
#include "ui/panes/caption_pane.h"

#include "core/resource_text.h"
#include <QJsonDocument>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct WebPageText {
    Q_DECLARE_TR_FUNCTIONS(WebPageText)
};

QHash<QString, QString> pageWords()
{
    QHash<QString, QString> words{
        {u"restart"_s, WebPageText::tr("Restart (Home)")},
        {u"back"_s, WebPageText::tr("Back (←)")},
        {u"step"_s, WebPageText::tr("Step (→)")},
        {u"over"_s, WebPageText::tr("Step over (O)")},
        {u"out"_s, WebPageText::tr("Step out (U)")},
        {u"play"_s, WebPageText::tr("Play (Space)")},
        {u"pause"_s, WebPageText::tr("Pause (Space)")},
        {u"end"_s, WebPageText::tr("To the end (End)")},
        {u"timeline"_s, WebPageText::tr("Timeline")},
        {u"speed"_s, WebPageText::tr("Speed (+, −)")},
        {u"stops"_s, WebPageText::tr("Stops")},
        {u"code"_s, WebPageText::tr("All the code")},
        {u"predict"_s, WebPageText::tr("Predict")},
        {u"close"_s, WebPageText::tr("Close")},
        {u"show"_s, WebPageText::tr("Show me")},
        {u"next"_s, WebPageText::tr("Continue")},
        {u"again"_s, WebPageText::tr("Try again")},
        {u"fallback"_s, WebPageText::tr("This page needs JavaScript, and a browser from 2023 or later.")},
    };
    for (QString& word : words)
        word = escapedMarkup(word);
    return words;
}

QString colorVariables(const Theme& theme)
{
    QString css = u"color-scheme:"_s + (theme.isDark() ? u"dark;"_s : u"light;"_s);
    const auto define = [&css](const QString& name, const QColor& color) {
        css += u"--%1:%2;"_s.arg(name, color.name());
    };
    define(u"window"_s, theme.window);
    define(u"card"_s, theme.card);
    define(u"border"_s, theme.border);
    define(u"ink"_s, theme.ink);
    define(u"muted"_s, theme.muted);
    define(u"accent"_s, theme.accent);
    define(u"accent-tint"_s, theme.tint(theme.accent));
    define(u"on-color"_s, theme.onColor);
    define(u"danger"_s, theme.danger);
    define(u"right"_s, theme.comment);
    for (int depth = 1; depth <= std::ssize(theme.depthColors); ++depth) {
        define(u"depth-%1"_s.arg(depth), theme.depthColor(depth));
        define(u"tint-%1"_s.arg(depth), theme.depthTint(depth));
    }
    return css;
}

} // namespace

QJsonObject frameJson(const RenderState& state)
{
    const Caption caption = state.caption();
    const auto colors = static_cast<int>(state.theme.depthColors.size());
    return {{u"place"_s, WebPageText::tr("Step %1").arg(toGroupedDigits(state.snapshot().index()))},
            {u"headline"_s, caption.headline},
            {u"reason"_s, caption.reason},
            {u"isProblem"_s, caption.isProblem},
            {u"promise"_s, promiseSentence(state)},
            {u"color"_s, std::max(0, state.focusDepth() - 1) % colors + 1},
            {u"line"_s, state.focusLine()},
            {u"hidesCode"_s, state.hides(HiddenElement::Code)},
            {u"isLong"_s, state.motion.trustedCall().has_value()},
            {u"description"_s, state.inWords()}};
}

QJsonObject jumpsJson(const Run& run, const Section& section, qsizetype index)
{
    const QList<Section::Picture>& pictures = section.pictures;
    const Count& here = pictures[index].step;
    const auto firstFrom = [&](const Count& step) {
        const qsizetype found =
            std::ranges::lower_bound(pictures, step, {}, &Section::Picture::step) - pictures.begin();
        return std::min(found, pictures.size() - 1) - index;
    };
    const auto lastUpTo = [&](const Count& step) {
        return std::ranges::upper_bound(pictures, step, {}, &Section::Picture::step) - pictures.begin() - 1 -
               index;
    };
    const Stride& stride = section.stop.stride;
    return {{u"over"_s, std::max<qint64>(1, firstFrom(stepOver(run, here, stride)))},
            {u"backOver"_s, std::min<qint64>(-1, lastUpTo(stepBackOver(run, here, stride)))},
            {u"out"_s, std::max<qint64>(0, firstFrom(stepOut(run, here)))}};
}

QJsonArray listingJson(const Listing& listing)
{
    QJsonArray lines;
    for (int line = 1; line <= listing.lines.size(); ++line)
        lines << QJsonObject{{u"number"_s, listing.numberOf(line)}, {u"text"_s, listing.lines[line - 1]}};
    return lines;
}

QJsonObject questionJson(const Question& question, int index, int count)
{
    QJsonArray choices;
    for (const Choice& choice : question.choices)
        choices << QJsonObject{{u"text"_s, choice.text},
                               {u"isRight"_s, choice.isRight()},
                               {u"mistake"_s, static_cast<int>(choice.misconception)},
                               {u"feedback"_s, feedbackOn(choice)}};
    return {{u"place"_s, WebPageText::tr("Question %1 of %2").arg(index + 1).arg(count)},
            {u"choices"_s, choices},
            {u"solution"_s,
             WebPageText::tr("The answer: %1. %2").arg(question.right().text, question.right().why)}};
}

QJsonObject scoreJson(const QList<Question>& questions)
{
    // The sentences come from real rounds, so that they are the window's own.
    const auto summaryOf = [&questions](const std::optional<Choice>& answer, qsizetype times) {
        Round round(questions);
        for (qsizetype index = 0; index < questions.size(); ++index)
            round.answer(index < times ? answer : Choice());
        return round.summary();
    };
    const auto reasonsFor = [&](const std::optional<Choice>& answer) {
        QJsonArray byCount;
        for (qsizetype times = 0; times <= questions.size(); ++times)
            byCount << summaryOf(answer, times).reason;
        return byCount;
    };
    QJsonArray headlines;
    for (qsizetype right = 0; right <= questions.size(); ++right)
        headlines << summaryOf(std::nullopt, questions.size() - right).headline;
    QJsonArray mistakes;
    for (int kind = 0; kind <= static_cast<int>(Misconception::Other); ++kind)
        mistakes << reasonsFor(Choice{{}, static_cast<Misconception>(kind)});
    return {
        {u"headlines"_s, headlines}, {u"mistakes"_s, mistakes}, {u"unanswered"_s, reasonsFor(std::nullopt)}};
}

QByteArray pageFile(const QString& title, Theme::Kind theme, const QJsonObject& data)
{
    QHash<QString, QString> values = pageWords();
    for (const QString& icon :
         {u"restart"_s, u"back"_s, u"step"_s, u"over"_s, u"out"_s, u"play"_s, u"pause"_s, u"end"_s})
        values.insert(icon + u"-icon"_s,
                      resourceText(u":/icons/%1.svg"_s.arg(icon)).replace(u"#000"_s, u"currentColor"_s));
    QString script;
    for (const QString& name : {u"pictures"_s, u"board"_s, u"quiz"_s, u"player"_s})
        script += resourceText(u":/web/%1.js"_s.arg(name));
    // Qt puts the length, in four bytes, before the zlib stream. In Base64 no text of the user's can end the
    // element.
    const QByteArray packed =
        qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact), 7).sliced(4).toBase64();
    values.insert({{u"language"_s, QLocale().language() == QLocale::C ? u"en"_s : QLocale().bcp47Name()},
                   {u"title"_s, escapedMarkup(title.isEmpty() ? u"Recursion Lab"_s : title)},
                   {u"light"_s, colorVariables(Theme::of(theme))},
                   {u"dark"_s, colorVariables(Theme::of(darkModeTheme(theme)))},
                   {u"style"_s, resourceText(u":/web/page.css"_s)},
                   {u"data"_s, QString::fromLatin1(packed)},
                   {u"script"_s, script}});
    return fillTemplate(u":/web/page.html"_s, values).toUtf8();
}

} // namespace rlab
