#pragma once

#include "ui/dialogs/picture_saver.h"

#include <memory>

class QMimeData;

namespace Ui {
class FileMenu;
}

namespace rlab {

class EditorController;
class ExportDialog;
class LectureFiles;
class MarkDialog;
struct MarkedClass;
struct WindowParts;

/// Opens files, pasted text and drops. Also saves pictures and starts exports.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(WindowParts& parts, const Ui::FileMenu& menu, LectureFiles& lectures, EditorController& editor);
    ~FileMenu() override;
    Q_DISABLE_COPY_MOVE(FileMenu)

    /// Opens several files together only if they belong to one program. Opening a program never runs it.
    void openFiles(const QStringList& paths);
    bool isIdle() const;
    /// The class that was marked last, or null. These two carry it over to a window in another language.
    std::shared_ptr<const MarkedClass> marks() const;
    void setMarks(const MarkedClass& marked);

protected:
    /// Handles drops on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseFiles();
    void openData(const QMimeData* data);
    QImage capture() const;
    void savePicture();
    void copyPicture();
    void openExport();
    MarkDialog& markDialog();
    void openMarking();

    WindowParts& m_parts;
    LectureFiles& m_lectures;
    EditorController& m_editor;
    /// Created on first use and then kept, so that it remembers the user's choices.
    std::unique_ptr<ExportDialog> m_exportDialog;
    /// Likewise, so that the marks are still there after a look at a run.
    std::unique_ptr<MarkDialog> m_markDialog;
    PictureSaver m_pictureSaver;
};

} // namespace rlab
