#include "ui/teaching/present/question_dialog.h"

#include "core/input_error.h"
#include "ui_question_dialog.h"

#include <QPushButton>

namespace rlab {
namespace {

QString wholeTextOf(const Question& question)
{
    return (question.prompt.headline + u' ' + question.prompt.reason).trimmed();
}

StopQuestion inOwnWords(const Question& question)
{
    StopQuestion own{std::nullopt,
                     wholeTextOf(question).left(StopQuestion::maxTextLength),
                     {},
                     static_cast<int>(question.choices.indexOf(question.right())),
                     question.right().why.left(StopQuestion::maxTextLength)};
    for (const Choice& choice : question.choices)
        own.choices << choice.text.left(StopQuestion::maxChoiceLength);
    return own;
}

} // namespace

QuestionDialog::QuestionDialog(QList<Question> offered, const std::optional<StopQuestion>& current,
                               QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::QuestionDialog>()),
      m_offered(std::move(offered)),
      m_own(current.value_or(StopQuestion()))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_rows = {{m_ui->isA, m_ui->choiceA},
              {m_ui->isB, m_ui->choiceB},
              {m_ui->isC, m_ui->choiceC},
              {m_ui->isD, m_ui->choiceD}};
    for (QLineEdit* field : m_ui->questionFields->findChildren<QLineEdit*>())
        field->setMaxLength(field == m_ui->questionText || field == m_ui->why ? StopQuestion::maxTextLength
                                                                              : StopQuestion::maxChoiceLength);
    m_ui->offered->addItem(tr("My own question"));
    for (const Question& question : std::as_const(m_offered)) {
        m_ui->offered->addItem(wholeTextOf(question));
        if (question.topic == m_own.topic)
            m_ui->offered->setCurrentIndex(m_ui->offered->count() - 1);
    }
    showChosenEntry();
    m_ui->questionText->setFocus();

    connect(m_ui->offered, &QComboBox::currentIndexChanged, this, &QuestionDialog::showChosenEntry);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QuestionDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (current) {
        connect(m_ui->buttons->addButton(tr("Remove the question"), QDialogButtonBox::DestructiveRole),
                &QPushButton::clicked, this, [this] {
                    emit chosen(std::nullopt, std::nullopt);
                    QDialog::accept();
                });
    }
    // What the lecturer has typed survives a look at Predict's questions.
    for (const QLineEdit* field : m_ui->questionFields->findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textEdited, this, [this] { m_own = typed(); });
}

QuestionDialog::~QuestionDialog() = default;

const Question* QuestionDialog::chosenOffer() const
{
    return m_ui->offered->currentIndex() > 0 ? &m_offered[m_ui->offered->currentIndex() - 1] : nullptr;
}

void QuestionDialog::showChosenEntry()
{
    fill(chosenOffer() ? inOwnWords(*chosenOffer()) : m_own);
    m_ui->problem->clear();
}

void QuestionDialog::fill(const StopQuestion& question)
{
    m_ui->questionText->setText(question.text);
    m_ui->why->setText(question.why);
    for (int index = 0; index < m_rows.size(); ++index) {
        m_rows[index].first->setChecked(index == question.answer);
        m_rows[index].second->setText(question.choices.value(index));
    }
    for (QLineEdit* field : m_ui->questionFields->findChildren<QLineEdit*>())
        field->setCursorPosition(0);
}

StopQuestion QuestionDialog::typed() const
{
    StopQuestion question{std::nullopt, m_ui->questionText->text(), {}, -1, m_ui->why->text()};
    for (const auto& [isRight, field] : m_rows) {
        if (field->text().trimmed().isEmpty())
            continue;
        if (isRight->isChecked())
            question.answer = static_cast<int>(question.choices.size());
        question.choices << field->text();
    }
    return question;
}

void QuestionDialog::accept()
{
    const Question* offer = chosenOffer();
    const StopQuestion question = offer && typed() == inOwnWords(*offer) ? StopQuestion{offer->topic} : typed();
    try {
        question.requireValid();
    } catch (const InputError& error) {
        m_ui->problem->setText(error.message());
        return;
    }
    emit chosen(question, offer ? std::optional(offer->step) : std::nullopt);
    QDialog::accept();
}

} // namespace rlab
