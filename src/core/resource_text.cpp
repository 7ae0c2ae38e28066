#include "core/resource_text.h"

#include <QFile>

namespace rlab {

QString resourceText(const QString& path)
{
    QFile file(path);
    [[maybe_unused]] const bool isOpen = file.open(QIODevice::ReadOnly);
    Q_ASSERT(isOpen);
    return QString::fromUtf8(file.readAll());
}

} // namespace rlab
