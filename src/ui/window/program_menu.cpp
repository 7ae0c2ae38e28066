#include "ui/window/program_menu.h"

#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/program_run.h"
#include "lessons/program/runner/program_document.h"
#include "ui/dialogs/gallery_dialog.h"
#include "ui/dialogs/growth_dialog.h"
#include "ui/editor/editor_controller.h"
#include "ui/window/window_parts.h"

#include <QAction>

using namespace Qt::StringLiterals;

namespace rlab {

ProgramMenu::ProgramMenu(WindowParts& parts, EditorController& editor, QAction& examples, QAction& measure)
    : m_parts(parts), m_editor(editor)
{
    connect(&examples, &QAction::triggered, this, &ProgramMenu::openGallery);
    connect(&measure, &QAction::triggered, this, &ProgramMenu::askToMeasure);
    connect(&editor.document(), &ProgramDocument::growthMeasured, this, [this] {
        m_editor.document().setEditing(false);
        m_parts.session.view.setPaneShown(PaneKind::Growth, true);
    });
}

bool ProgramMenu::isIdle() const
{
    return !m_gallery || m_gallery->isIdle();
}

void ProgramMenu::openGallery()
{
    m_gallery = new GalleryDialog(m_parts.session.worker, m_parts.appearance.controlsTheme(), &m_parts.window);
    connect(m_gallery, &GalleryDialog::exampleChosen, this, [this](const QString& name) {
        m_parts.lessonViews.open(*lessonWithId(ProgramLesson().id()), {{u"example"_s, name}}, {});
    });
    connect(m_gallery, &GalleryDialog::newProgramChosen, &m_editor, &EditorController::newProgram);
    m_gallery->open();
}

void ProgramMenu::askToMeasure()
{
    const SnapshotPtr& here = m_parts.player().snapshot();
    const auto* run = here ? dynamic_cast<const ProgramRun*>(here->run().get()) : nullptr;
    if (!run && m_parts.player().lesson().capability<ProgramLesson>()) {
        m_parts.notice.showBriefly(tr("Run the program first."));
    } else if (!run) {
        // A lesson's growth is known.
        m_parts.session.view.setPaneShown(PaneKind::Growth, true);
    } else if (const QList<SizeSource> sources = SizeSource::allIn(*run);
               sources.isEmpty() || run->drawing().maze) {
        m_parts.notice.showError(tr("No number was found that could be the size n. Write it as a number in the "
                                    "first call, such as fib(6), or give it as input."));
    } else {
        auto* dialog = new GrowthDialog(sources, &m_parts.window);
        connect(dialog, &GrowthDialog::chosen, this,
                [this, asked = here->run()](const GrowthMeasurement& measurement) {
                    // The places in `measurement` are those of the text that was on show.
                    if (m_parts.player().snapshot()->run() == asked)
                        m_editor.document().measureGrowth(measurement);
                });
        dialog->open();
    }
}

} // namespace rlab
