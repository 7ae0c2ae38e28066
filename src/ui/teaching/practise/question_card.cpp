#include "ui/teaching/practise/question_card.h"

#include "ui/teaching/practise/choice_button.h"
#include "ui/theme/widget_style.h"
#include "ui_question_card.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace rlab {

QuestionCard::QuestionCard(QWidget* parent) : Card(parent), m_ui(std::make_unique<Ui::QuestionCard>())
{
    m_ui->setupUi(this);
    for (int index = 0; index < Question::maxChoices; ++index) {
        m_choices << new ChoiceButton(index + 1, m_ui->choiceGrid);
        m_ui->choiceLayout->addWidget(m_choices.last(), index / 2, index % 2);
        connect(m_choices.last(), &QAbstractButton::clicked, this, [this, index] { emit chosen(index); });
    }
    connect(m_ui->onwardsButton, &QToolButton::clicked, this, &QuestionCard::continueClicked);
    connect(m_ui->endRoundButton, &QToolButton::clicked, this, &QuestionCard::endPressed);
    connect(m_ui->saveSummaryButton, &QToolButton::clicked, this, &QuestionCard::savePressed);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        (new QShortcut(key, this, m_ui->onwardsButton, &QToolButton::click))->setAutoRepeat(false);
}

QuestionCard::~QuestionCard() = default;

void QuestionCard::present(const Content& content)
{
    m_ui->questionPlace->setText(content.place);
    m_ui->feedback->setText(content.message);
    restyle(*m_ui->feedback, "verdict",
            content.given ? (content.given->isRight() ? u"right"_s : u"wrong"_s) : QString());
    m_ui->onwardsButton->setText(content.continueText);
    m_ui->endRoundButton->setText(content.isSummary ? tr("Close") : tr("End the round"));
    m_ui->saveSummaryButton->setVisible(content.isSummary);
    m_ui->questionPlace->setVisible(!content.isSummary);

    for (int index = 0; index < m_choices.size(); ++index) {
        const Choice choice = content.choices.value(index);
        ChoiceButton::Mark mark = ChoiceButton::Mark::None;
        if (choice.isRight() && content.showsRightChoice)
            mark = ChoiceButton::Mark::Right;
        else if (choice == content.given)
            mark = ChoiceButton::Mark::Wrong;
        m_choices[index]->setChoice(choice.text, mark);
        m_choices[index]->setVisible(index < content.choices.size());
        m_choices[index]->setEnabled(content.isOpen);
    }
    m_ui->choiceGrid->setVisible(!content.choices.isEmpty());
}

void QuestionCard::setTheme(const Theme& theme)
{
    // The stage above must not change its size from one question to the next.
    setFixedHeight(qRound(theme.px(140)));
    m_ui->roundButtons->setFixedWidth(qRound(theme.px(140)));
    for (ChoiceButton* button : std::as_const(m_choices))
        button->setTheme(theme);
}

} // namespace rlab
