#pragma once

#include <QObject>
#include <QPointer>

class QAction;

namespace rlab {

class EditorController;
class GalleryDialog;
struct WindowParts;

/// Opens the gallery of examples, and the dialog that measures a program's growth.
class ProgramMenu : public QObject {
    Q_OBJECT

public:
    ProgramMenu(WindowParts& parts, EditorController& editor, QAction& examples, QAction& measure);

    bool isIdle() const;

private:
    void openGallery();
    void askToMeasure();

    WindowParts& m_parts;
    EditorController& m_editor;
    QPointer<GalleryDialog> m_gallery;
};

} // namespace rlab
