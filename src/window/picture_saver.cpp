#include "window/picture_saver.h"

#include "export/document_writers.h"
#include "window/dialogs.h"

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
    const QString shownPath = QDir::toNativeSeparators(path);
    m_folder = QFileInfo(path).absolutePath();
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        emit failed(tr("%1 was not saved. The picture is a PNG, so end its name in .png.").arg(shownPath));
        return;
    }
    m_writers.start([this, picture, path, shownPath] {
        if (const QString problem = WholeFile::save(path, asPng(picture)); problem.isEmpty())
            emit saved(tr("Saved %1").arg(shownPath));
        else
            emit failed(tr("%1 could not be saved (%2). Try another folder.").arg(shownPath, problem));
    });
}

} // namespace rlab
