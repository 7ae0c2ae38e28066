#include "export/section.h"

#include "core/input_error.h"
#include "lessons/capabilities.h"
#include "practice/question_draw.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QList<Section::Picture> questionAndAnswer(const Stop& stop, const Question& question)
{
    HiddenElements hidden = stop.view.hidden;
    hidden.merge(Question::hiddenElements());
    return {{question.step, question.step, hidden}, {question.step, question.answerStep}};
}

QList<Section::Picture> slidesOf(const Stop& stop, const StopSpan& span)
{
    QList<Section::Picture> pictures{{span.first, span.first, stop.view.hidden}};
    if (span.question)
        pictures = questionAndAnswer(stop, *span.question);
    if (span.last > pictures.last().step || !pictures.last().hidden.empty())
        pictures.append({std::max(span.first, stepBack(*span.run, span.last, stop.stride)), span.last});
    return pictures;
}

/// Gives up once there are more than `room` pictures.
QList<Section::Picture> pressesOf(const Stop& stop, const StopSpan& span, qsizetype room)
{
    QList<Section::Picture> pictures;
    for (HiddenElements hidden = hiddenInShownPanes(stop.view); !hidden.empty(); hidden.erase(hidden.begin()))
        pictures.append({span.first, span.first, hidden});
    pictures.append({span.first, span.first});
    if (span.question)
        pictures = questionAndAnswer(stop, *span.question);
    while (pictures.last().step < span.last && pictures.size() <= room) {
        const Count step = pictures.last().step;
        pictures.append({step, std::min(span.last, stepForward(*span.run, step, stop.stride))});
    }
    return pictures;
}

/// Questions show the code. A user's own program must not get into a page that was to leave it out.
bool mayShowCode(const Stop& stop, const Run& run)
{
    return stop.view.panes.contains(PaneKind::Code) || run.listing().files.isEmpty();
}

QList<Question> questionsAbout(const Stop& stop, const Run& run, QuestionDraw draw)
{
    if (draw.count < 1 || run.isBrokenOnPurpose() || !mayShowCode(stop, run))
        return {};
    draw.makers = stop.lesson->questionMakers(run);
    return draw.from(run);
}

[[noreturn]] void rejectQuestions()
{
    throw InputError(
        Section::tr("There is nothing to ask about here. Choose a longer range of correct code, or "
                    "leave the questions out."),
        u"questions"_s);
}

} // namespace

QList<Section> Section::ofLecture(const Lecture& lecture, RunCache& runs, const ExportRequest& request,
                                  const std::stop_token& cancel)
{
    if (lecture.stops.isEmpty())
        throw InputError(tr("The lecture has no stop to export. Add one first."));
    // A stop that trusts calls is not asked about, because a question might look inside one.
    const auto canBeAskedAbout = [](const Stop& stop) {
        return !stop.question && stop.first != stop.last && stop.stride.detail == Stride::fullDetail &&
               baseOptions(*stop.lesson, stop.options) == stop.options;
    };
    auto stopsToAskAbout = static_cast<int>(std::ranges::count_if(lecture.stops, canBeAskedAbout));
    int questionsLeft = request.questions;
    QList<Question> asked;
    qsizetype room = maxPagePictures;

    QList<Section> sections(lecture.stops.size());
    forEachSpan(lecture, runs, cancel, [&](int index, const StopSpan& span) {
        Section& section = sections[index];
        const Stop& stop = section.stop = lecture.stops[index];
        section.stopQuestion = span.question;
        section.pictures = request.format == Format::Html ? pressesOf(stop, span, room) : slidesOf(stop, span);
        if (room -= section.pictures.size(); room < 0)
            throw InputError(aboutStop(index, stop.title,
                                       tr("A web page holds at most %1 steps. Give this stop a shorter range, "
                                          "larger steps or less detail.")
                                           .arg(toGroupedDigits(maxPagePictures))));
        if (!canBeAskedAbout(stop))
            return;
        // Each stop gets an equal share of the questions that are still wanted.
        const int share = (questionsLeft + stopsToAskAbout - 1) / stopsToAskAbout;
        --stopsToAskAbout;
        section.questions = questionsAbout(stop, *span.run,
                                           {.makers = {},
                                            .count = share,
                                            .seed = std::uint64_t(index) + 1,
                                            .firstStep = span.first,
                                            .endStep = span.last});
        section.questions.removeIf([&asked](const Question& question) {
            return std::ranges::find(asked, question.prompt, &Question::prompt) != asked.end();
        });
        asked << section.questions;
        questionsLeft -= static_cast<int>(section.questions.size());
    });
    if (request.questions > 0 && asked.isEmpty() && !cancel.stop_requested())
        rejectQuestions();
    return sections;
}

Section Section::ofRange(const Lesson& lesson, const Run& run, const QList<Count>& steps,
                         const ExportRequest& request)
{
    Section section;
    section.stop.lesson = &lesson;
    section.stop.stride = request.stride;
    section.stop.view.panes = request.style.panes;
    Count before = std::max<Count>(0, steps.first() - 1);
    for (const Count& step : steps)
        section.pictures.append({std::exchange(before, step), step, request.style.hidden});
    if (request.questions > 0 &&
        (!mayShowCode(section.stop, run) || request.style.hidden.contains(HiddenElement::Code)))
        throw InputError(
            tr("Questions show the program's code. Add the code pane, or leave the questions out."),
            u"questions"_s);
    section.questions = questionsAbout(
        section.stop, run,
        {.makers = {}, .count = request.questions, .firstStep = steps.first(), .endStep = steps.last()});
    if (request.questions > 0 && section.questions.isEmpty())
        rejectQuestions();
    return section;
}

} // namespace rlab
