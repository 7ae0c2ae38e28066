#pragma once

#include "lecture/stop_question.h"

#include <QDialog>

class QLineEdit;
class QRadioButton;

namespace Ui {
class QuestionDialog;
}

namespace rlab {

/// Chooses one of Predict's questions for a stop, or takes the lecturer's own. One of Predict's that is
/// reworded becomes the lecturer's own.
class QuestionDialog : public QDialog {
    Q_OBJECT

public:
    QuestionDialog(QList<Question> offered, const std::optional<StopQuestion>& current, QWidget* parent);
    ~QuestionDialog() override;

    void accept() override;

signals:
    /// `step` is where an offered question is asked, if the text came from one.
    void chosen(const std::optional<rlab::StopQuestion>& question, const std::optional<rlab::Count>& step);

private:
    void showChosenEntry();
    void fill(const StopQuestion& question);
    StopQuestion typed() const;
    /// Null for the lecturer's own.
    const Question* chosenOffer() const;

    std::unique_ptr<Ui::QuestionDialog> m_ui;
    QList<Question> m_offered;
    StopQuestion m_own;
    QList<std::pair<QRadioButton*, QLineEdit*>> m_rows;
};

} // namespace rlab
