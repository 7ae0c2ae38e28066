#pragma once

#include "ui/theme/theme.h"

#include <QAction>

class QToolButton;

// The theme as Qt's own widgets need it.
namespace rlab {

/// Sets the application's palette and font, and the style sheet of its main window.
void applyTheme(QWidget& window, const Theme& theme);
/// For a widget whose theme or scale is not that of the main window.
QString styleSheetOf(const Theme& theme);
/// Sets a property that the style sheet selects by.
void restyle(QWidget& widget, const char* property, const QVariant& value);

/// Returns the action's text without its mnemonic, which in Chinese is a letter in brackets.
QString plainText(const QAction* action);
/// Gives the button that action, and adds the action's key to its tooltip.
void attachWithKeyTip(QToolButton* button, QAction* action);

} // namespace rlab
