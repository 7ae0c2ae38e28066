#pragma once

#include "core/code_language.h"
#include "playback/worker.h"
#include "ui/theme/theme.h"

#include <QDialog>

class QToolButton;

namespace Ui {
class GalleryDialog;
}

namespace rlab {

/// The examples as pictures, grouped by their pattern. The pictures come one by one, from the recorded runs.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    GalleryDialog(Worker& worker, const Theme& theme, QWidget* parent);
    ~GalleryDialog() override;

    bool isIdle() const { return !m_jobs.isBusy(); }

signals:
    void exampleChosen(const QString& name);
    void newProgramChosen(rlab::CodeLanguage language);

private:
    void addTiles();
    void drawNextPicture();

    std::unique_ptr<Ui::GalleryDialog> m_ui;
    Theme m_theme;
    /// The tiles that have no picture yet. Each has its example's name as its object name.
    QList<QToolButton*> m_waiting;
    LatestJobQueue m_jobs;
};

} // namespace rlab
