#include "ui/theme/application_style.h"

#include "core/operating_system.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Paints a tool button from a pixmap until its look changes. A style sheet takes as long for the round borders
/// of the window's buttons as the panes take for all that they show.
class ButtonPixmap final : public QObject {
public:
    static constexpr QLatin1StringView name{"buttonPixmap"};

    explicit ButtonPixmap(QToolButton& button) : QObject(&button), m_button(button)
    {
        setObjectName(name);
        button.installEventFilter(this);
    }

    void clear() { m_pixmap = {}; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        struct WithOption : QToolButton {
            using QToolButton::initStyleOption;
        };
        QStyleOptionToolButton option;
        (m_button.*&WithOption::initStyleOption)(&option);
        const qreal ratio = m_button.devicePixelRatio();
        if (m_pixmap.isNull() || m_pixmap.devicePixelRatio() != ratio || lookOf(option) != lookOf(m_option)) {
            m_option = option;
            m_pixmap = QPixmap(m_button.size() * ratio);
            m_pixmap.setDevicePixelRatio(ratio);
            m_pixmap.fill(Qt::transparent);
            QPainter painter(&m_pixmap);
            painter.setFont(option.font);
            m_button.style()->drawComplexControl(QStyle::CC_ToolButton, &option, &painter, &m_button);
        }
        QPainter(&m_button).drawPixmap(0, 0, m_pixmap);
        return true;
    }

private:
    using Look = std::tuple<QRect, int, int, int, QString, QFont, qint64, QSize, int, int>;

    static Look lookOf(const QStyleOptionToolButton& option)
    {
        return {option.rect,
                option.state,
                option.activeSubControls,
                option.features,
                option.text,
                option.font,
                option.icon.cacheKey(),
                option.iconSize,
                option.toolButtonStyle,
                option.arrowType};
    }

    QToolButton& m_button;
    QStyleOptionToolButton m_option;
    QPixmap m_pixmap;
};

class ApplicationStyle final : public QProxyStyle {
public:
    ApplicationStyle() : QProxyStyle(u"Fusion"_s) {}

    /// A combo box opens a list, and no menu. In the style sheet, this would rebuild each list with each theme.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    using QProxyStyle::polish;
    /// This is called again whenever the style sheet may give the widget another look.
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (widget->metaObject() != &QToolButton::staticMetaObject)
            return;
        if (auto* known = widget->findChild<QObject*>(ButtonPixmap::name, Qt::FindDirectChildrenOnly))
            static_cast<ButtonPixmap*>(known)->clear();
        else
            new ButtonPixmap(*static_cast<QToolButton*>(widget));
    }
};

} // namespace

void installApplicationStyle()
{
    QApplication::setStyle(new ApplicationStyle);
    QFont font = QApplication::font();
    // Shaping is most of what a control's text costs. Scripts that need it still get it.
    font.setStyleStrategy(QFont::PreferNoShaping);
    // On Windows, hinted letters are spaced unevenly at 125% and 150%.
    if (isWindows)
        font.setHintingPreference(QFont::PreferNoHinting);
    QApplication::setFont(font);
}

} // namespace rlab
