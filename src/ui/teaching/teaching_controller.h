#pragma once

#include "ui/teaching/practise/practice_modes.h"
#include "ui/teaching/practise/predictor.h"
#include "ui/teaching/present/lecture_editor.h"
#include "ui/teaching/present/lecture_files.h"
#include "ui/teaching/present/lecture_navigator.h"
#include "ui/teaching/present/presenter.h"

namespace Ui {
class FileMenu;
class PractiseMenu;
class PresentMenu;
} // namespace Ui

namespace rlab {

class LecturePanel;

/// Owns the controllers for presenting and practising, and connects them to each other.
class TeachingController : public QObject {
    Q_OBJECT

public:
    struct Widgets {
        TitleStrip& titleStrip;
        LecturePanel& lecturePanel;
        QuestionCard& questionCard;
        const Ui::FileMenu& fileMenu;
        const Ui::PresentMenu& presentMenu;
        const Ui::PractiseMenu& practiseMenu;
    };

    TeachingController(WindowParts& parts, const Widgets& widgets, QSettings& settings);

    LectureFiles& files() { return m_files; }
    Presenter& presenter() { return m_presenter; }
    const LectureNavigator& navigator() const { return m_navigator; }
    const Predictor& predictor() const { return m_predictor; }
    bool isIdle() const;

    /// Shows the lecture that the session has open already, if any. Call it once the window has a lesson.
    void showLecture();

signals:
    /// Presenting or a round of Predict has begun or ended.
    void modeChanged();

private:
    void showPanel();
    void openWorksheetDialog();

    WindowParts& m_parts;
    LecturePanel& m_panel;
    LectureNavigator m_navigator;
    LectureEditor m_editor;
    LectureFiles m_files;
    Presenter m_presenter;
    Predictor m_predictor;
    PracticeModes m_practiceModes;
};

} // namespace rlab
