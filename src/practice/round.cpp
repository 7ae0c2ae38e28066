#include "practice/round.h"

#include <QMap>

using namespace Qt::StringLiterals;

namespace rlab {

Caption Round::summary() const
{
    QMap<Misconception, int> counts;
    for (const std::optional<Choice>& choice : m_answers) {
        if (choice)
            ++counts[choice->misconception];
    }
    const int right = counts.take(Misconception::None);
    QList<Misconception> misconceptions = counts.keys();
    std::ranges::stable_sort(misconceptions, std::greater(),
                             [&counts](Misconception misconception) { return counts.value(misconception); });

    QStringList sentences;
    for (const Misconception misconception : std::as_const(misconceptions))
        sentences << tr("Missed %n time(s): %1", nullptr, counts[misconception])
                         .arg(misconceptionName(misconception));
    if (const auto passed = static_cast<int>(m_answers.count(std::nullopt)); passed > 0)
        sentences << tr("%n question(s) got no answer.", nullptr, passed);
    return {tr("%1 of %2 right").arg(right).arg(answered()),
            sentences.isEmpty() ? tr("No mistakes.") : sentences.join(u'\n')};
}

QString Round::transcript() const
{
    QStringList lines{summary().headline, summary().reason};
    for (int index = 0; index < answered(); ++index) {
        const Question& question = m_questions[index];
        const std::optional<Choice>& given = m_answers[index];
        const QString indent = u"   "_s;
        lines
            << QString()
            << tr("%1. %2 %3").arg(QString::number(index + 1), question.prompt.reason, question.prompt.headline)
            << indent + (given ? tr("Your answer: %1").arg(given->text) : tr("No answer was given."));
        if (given)
            lines << indent + feedbackOn(*given);
        if (!given || !given->isRight())
            lines << indent + tr("The right answer: %1").arg(question.right().text)
                  << indent + question.right().why;
    }
    return lines.join(u'\n') + u'\n';
}

QString feedbackOn(const Choice& choice)
{
    return choice.isRight() ? Round::tr("Right. %1").arg(choice.why)
                            : Round::tr("Not quite. %1").arg(diagnosisOf(choice));
}

QString diagnosisOf(const Choice& wrong)
{
    return wrong.misconception == Misconception::Other
               ? wrong.why
               : Round::tr("%1. %2").arg(misconceptionName(wrong.misconception), wrong.why);
}

} // namespace rlab
