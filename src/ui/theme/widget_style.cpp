#include "ui/theme/widget_style.h"

#include "core/resource_text.h"

#include <QApplication>
#include <QDialog>
#include <QRegularExpression>
#include <QStyle>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct WidgetStyleText {
    Q_DECLARE_TR_FUNCTIONS(WidgetStyleText)
};

constexpr int controlsFontSize = 14;

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.card, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onColor);
    palette.setColor(QPalette::BrightText, theme.danger);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString rulesOf(const Theme& theme)
{
    const QString source = resourceText(u":/style.qss"_s);

    const QHash<QString, QString> values{
        {u"window"_s, theme.window.name()},
        {u"card"_s, theme.card.name()},
        {u"border"_s, theme.border.name()},
        {u"ink"_s, theme.ink.name()},
        {u"muted"_s, theme.muted.name()},
        {u"faint"_s, theme.faint.name()},
        {u"accent"_s, theme.accent.name()},
        {u"accentTint"_s, theme.tint(theme.accent).name()},
        {u"onColor"_s, theme.onColor.name()},
        {u"comment"_s, theme.comment.name()},
        {u"danger"_s, theme.danger.name()},
        {u"dangerTint"_s, theme.tint(theme.danger).name()},
        {u"mode"_s, theme.isDark() ? u"dark"_s : u"light"_s},
    };
    static const QRegularExpression token(uR"(@(\w+)|(\d+)dp)"_s);
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        sheet += QStringView(source).sliced(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? values.value(match.captured(1))
                                      : QString::number(qRound(theme.px(match.captured(2).toInt()))) + u"px"_s;
        copied = match.capturedEnd();
    }
    return sheet + source.sliced(copied);
}

} // namespace

void applyTheme(QWidget& window, const Theme& theme)
{
    // Replacing one style sheet with another would style each widget twice.
    window.setStyleSheet({});
    QApplication::setPalette(paletteOf(theme));
    QFont font = QApplication::font();
    const QFont text = theme.textFont(controlsFontSize);
    font.setFamilies(text.families());
    font.setStyleHint(text.styleHint(), font.styleStrategy());
    font.setPixelSize(text.pixelSize());
    if (font != QApplication::font())
        QApplication::setFont(font);
    // The application's font does not reach the widgets that are on show already.
    window.setFont(font);
    for (QDialog* dialog : window.findChildren<QDialog*>())
        dialog->setFont(font);
    window.setStyleSheet(rulesOf(theme));
}

QString styleSheetOf(const Theme& theme)
{
    return u"QWidget { font-size: %1px; }\n"_s.arg(theme.textFont(controlsFontSize).pixelSize()) +
           rulesOf(theme);
}

void restyle(QWidget& widget, const char* property, const QVariant& value)
{
    widget.setProperty(property, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QString plainText(const QAction* action)
{
    static const QRegularExpression marks(uR"(\(&\w\)|&|…)"_s);
    return action->text().remove(marks);
}

void attachWithKeyTip(QToolButton* button, QAction* action)
{
    button->setDefaultAction(action);
    action->setToolTip(WidgetStyleText::tr("%1 (%2)").arg(
        action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
}

} // namespace rlab
