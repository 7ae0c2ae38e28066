#pragma once

#include "ui/dialogs/picture_saver.h"

#include <memory>

class QMimeData;

namespace Ui {
class FileMenu;
}

namespace rlab {

class ExportDialog;
class LectureFiles;
struct WindowParts;

/// Brings files, pasted text and drops into the window, and pictures and exports out of it.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(WindowParts& parts, const Ui::FileMenu& menu, LectureFiles& lectures);
    ~FileMenu() override;
    Q_DISABLE_COPY_MOVE(FileMenu)

    /// Several go together only if they are a program's. Opening a program never runs it.
    void openFiles(const QStringList& paths);

protected:
    /// Takes what is dropped on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseFiles();
    void openData(const QMimeData* data);
    QImage capture() const;
    void savePicture();
    void copyPicture();
    void openExport();

    WindowParts& m_parts;
    LectureFiles& m_lectures;
    /// Made on first use, and then kept along with the choices in it.
    std::unique_ptr<ExportDialog> m_exportDialog;
    PictureSaver m_pictureSaver;
};

} // namespace rlab
