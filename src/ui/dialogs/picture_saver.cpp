#include "ui/dialogs/picture_saver.h"

#include "export/png_file.h"
#include "ui/widgets/dialogs.h"

#include "core/atomic_file.h"
#include <QDir>

using namespace Qt::StringLiterals;

namespace rlab {

void PictureSaver::askAndSave(const QImage& picture, const QString& suggestedName)
{
    askWhereToSave(
        m_window,
        {tr("Save picture"), QDir(m_folder).filePath(suggestedName + u".png"_s), tr("PNG pictures (*.png)")},
        [this, picture](const QString& path) { save(picture, path); });
}

void PictureSaver::save(const QImage& picture, const QString& path)
{
    m_folder = QFileInfo(path).absolutePath();
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        emit failed(tr("%1 was not saved. The picture is a PNG, so end its name in .png.")
                        .arg(QDir::toNativeSeparators(path)));
        return;
    }
    m_writers.start([this, picture, path] {
        if (const QString problem = AtomicFile::save(path, asPng(picture)); problem.isEmpty())
            emit saved(savedMessage(path));
        else
            emit failed(notSavedMessage(path, problem));
    });
}

} // namespace rlab
