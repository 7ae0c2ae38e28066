#pragma once

namespace rlab {

/// Installs the translations. English has one too, since it holds the plural forms.
/// Needs the application object.
void installLanguage();

} // namespace rlab
