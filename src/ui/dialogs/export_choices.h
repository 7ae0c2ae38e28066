#pragma once

#include "export/export_request.h"
#include "lessons/lesson.h"

#include <QObject>

class QLineEdit;

namespace Ui {
class ExportDialog;
}

namespace rlab {

/// The export dialog's fields, read as the same options that the command line takes.
class ExportChoices : public QObject {
    Q_OBJECT

public:
    /// The window's current state, which the dialog starts from.
    struct Start {
        const Lesson* lesson = nullptr;
        SnapshotPtr here;
        Stride stride;
        Theme::Kind theme = Theme::Kind::Light;
        /// The elements that the user has hidden. If they include the totals, the export hides them all too.
        HiddenElements hidden{};
        Camera camera{};
        bool followsCall = false;

        bool isZoomed() const { return followsCall || camera.zoom > 1; }
        bool hidesTotals() const
        {
            return hidden.contains(HiddenElement::Totals) || here->alwaysHides(HiddenElement::Totals);
        }
    };

    explicit ExportChoices(Ui::ExportDialog& ui);

    /// The choices that are not about the run stay as the user left them.
    void begin(const Start& start);
    Options options() const;
    const Start& start() const { return m_start; }
    /// Puts a snapshot's position into the From or To field.
    static void setEnd(QLineEdit& end, const Snapshot& snapshot);

signals:
    void changed();

private:
    enum class Content { Range, ThisStep, WholeTree };

    Format format() const;
    Content content() const;
    /// Whether the format can hold a single picture.
    bool offersContent() const { return format() <= Format::Pdf || format() == Format::Pptx; }
    QString positionIn(const QLineEdit& end) const;
    QString path() const;
    void addLookOptions(Options& options) const;
    void followFormat();
    void followFileName();
    void showWhatApplies();
    void browse();

    Ui::ExportDialog& m_ui;
    Start m_start;
};

} // namespace rlab
