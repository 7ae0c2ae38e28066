#include "language/language.h"

#include <QCoreApplication>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace rlab {

void installLanguage()
{
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(u":/translations/recursion-lab_en.qm"_s))
        QCoreApplication::installTranslator(english);
}

} // namespace rlab
