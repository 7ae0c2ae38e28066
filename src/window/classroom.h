#pragma once

#include "window/practise/predictor.h"
#include "window/practise/variations.h"
#include "window/present/lecture_editor.h"
#include "window/present/lecture_files.h"
#include "window/present/lecture_tour.h"
#include "window/present/presenter.h"

namespace rlab {

/// Everything for presenting and practising, and the few places where those meet.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(WindowParts& parts, QSettings& settings, const QString& recoveryFolder);

    LectureDocument& document() { return m_document; }
    LectureFiles& files() { return m_files; }
    Presenter& presenter() { return m_presenter; }
    const LectureTour& tour() const { return m_tour; }
    const Predictor& predictor() const { return m_predictor; }
    bool isSettled() const;

    /// Needs a desk on show.
    QStringList recoverLecture();
    /// Gives up the lecture, and returns what opens it at the same stop in another classroom.
    std::function<void(Classroom&)> handOver();

private:
    std::function<void(LectureDocument&)> handOverLecture();
    void showPanel();
    void openWorksheetDialog();

    WindowParts& m_parts;
    LectureDocument m_document;
    LectureTour m_tour;
    LectureEditor m_editor;
    LectureFiles m_files;
    Presenter m_presenter;
    Predictor m_predictor;
    Variations m_variations;
};

} // namespace rlab
