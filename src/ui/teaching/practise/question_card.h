#pragma once

#include "practice/question.h"
#include "ui/widgets/card.h"

#include <memory>

namespace Ui {
class QuestionCard;
}

namespace rlab {

class ChoiceButton;
struct Theme;

/// The choices, the feedback and the buttons of a round of Predict. The question is in the caption.
class QuestionCard : public Card {
    Q_OBJECT

public:
    struct Content {
        QString place;
        QString message;
        QString continueText;
        QList<Choice> choices{};
        bool isOpen = false;
        std::optional<Choice> given{};
        bool showsRightChoice = false;
        bool isSummary = false;
    };

    explicit QuestionCard(QWidget* parent = nullptr);
    ~QuestionCard() override;

    void present(const Content& content);
    void setTheme(const Theme& theme);

signals:
    void chosen(int index);
    void continueClicked();
    void endPressed();
    void savePressed();

private:
    std::unique_ptr<Ui::QuestionCard> m_ui;
    QList<ChoiceButton*> m_choices;
};

} // namespace rlab
