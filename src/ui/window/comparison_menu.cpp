#include "ui/window/comparison_menu.h"

#include "core/display_text.h"
#include "lessons/capabilities.h"
#include "lessons/comparison/model/comparison_lesson.h"
#include "lessons/program/model/program_examples.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/program_run.h"
#include "lessons/program/runner/program_document.h"
#include "ui/theme/widget_style.h"
#include "ui/window/window_parts.h"

#include "lessons/program/runner/run_options.h"
#include <QMenu>

using namespace Qt::StringLiterals;

namespace rlab {

ComparisonMenu::ComparisonMenu(WindowParts& parts, QMenu& menu)
    : m_parts(parts), m_menu(menu), m_jobs(parts.session.worker)
{
    connect(&menu, &QMenu::aboutToShow, this, &ComparisonMenu::fill);
}

void ComparisonMenu::fill()
{
    m_menu.clear();
    qDeleteAll(m_menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Player& player = m_parts.player();
    if (!player.snapshot() || player.snapshot()->run()->isComparison()) {
        m_menu.addAction(tr("Choose a lesson first"))->setEnabled(false);
        return;
    }
    const OpenRun shown{&player.lesson(), player.options(), player.snapshot()->run()};
    const auto* program = qobject_cast<const ProgramDocument*>(&m_parts.session.lessons.current().document());
    if (program && program->runBeforeEdit().run)
        addEntry(m_menu, tr("The run &before the edit"),
                 {{{program->runBeforeEdit(), tr("Before the edit")}, {shown, tr("After the edit")}}});
    if (shown.options != baseOptions(*shown.lesson, shown.options))
        addEntry(m_menu, tr("The &correct code"),
                 {{{shown, tr("This run")},
                   {{shown.lesson, baseOptions(*shown.lesson, shown.options), {}}, tr("Correct code")}}});
    for (const CatalogueEntry& entry : catalogue()) {
        if (entry.lesson.get() != shown.lesson)
            addEntry(m_menu, asMenuText(entry.lesson->title()),
                     {{{shown, {}}, {counterpartOf(shown, *entry.lesson), {}}}});
    }
    addExamples(shown);
    m_menu.addSeparator();
    if (m_kept.run && m_kept.run != shown.run)
        addEntry(m_menu, tr("The &kept run"), {{{m_kept, {}}, {shown, {}}}});
    m_menu.addAction(tr("Keep &this run, to compare it later"), this, [this, shown] {
        m_kept = shown;
        m_parts.notice.showBriefly(tr("This run is kept. Make another, and then put it beside the kept run."));
    });
}

void ComparisonMenu::addExamples(const OpenRun& shown)
{
    QMenu* menu = m_menu.addMenu(tr("An &example"));
    const Lesson* lesson = lessonWithId(ProgramLesson().id());
    const QString argument = shown.lesson == lesson && ProgramLesson::isExample(shown.options)
                                 ? exampleIn(shown.options).argumentIn(shown.options)
                                 : QString();
    for (const ProgramExample& example : programExamples()) {
        Options options{{u"example"_s, example.name}};
        // Only an argument of the same kind carries over.
        if (!argument.isEmpty() && example.argument &&
            example.argument->place == exampleIn(shown.options).argument.value_or(ExampleArgument()).place)
            options.insert(u"argument"_s, argument);
        addEntry(*menu, asMenuText(example.title), {{{shown, {}}, {{lesson, options, {}}, {}}}});
    }
}

OpenRun ComparisonMenu::counterpartOf(const OpenRun& shown, const Lesson& other) const
{
    if (const auto* puzzle = other.capability<PuzzleLesson>()) {
        const auto* program = dynamic_cast<const ProgramRun*>(shown.run.get());
        if (shown.lesson->capability<PuzzleLesson>())
            return {&other,
                    {{puzzle->sizeOption(),
                      OptionReader(shown.lesson->optionSpecs(), shown.options).text(puzzle->sizeOption())}},
                    {}};
        if (program) {
            if (const auto& towers = program->drawing().towers)
                return {&other, {{puzzle->sizeOption(), QString::number(towers->discs())}}, {}};
        }
    }
    const Player& player = m_parts.session.lessons.of(other).player();
    return {&other, player.options(), player.snapshot() ? player.snapshot()->run() : nullptr};
}

void ComparisonMenu::addEntry(QMenu& menu, const QString& text, const ComparisonRun::Sides& sides)
{
    menu.addAction(text, this, [this, sides] { open(sides); });
}

void ComparisonMenu::open(const ComparisonRun::Sides& sides)
{
    m_parts.notice.beginWait(this, tr("Calculating…"));
    m_jobs.cancel();
    m_jobs.submit(
        [sides](const std::stop_token& stop) {
            ComparisonRun::Sides complete = sides;
            for (ComparisonRun::Side& side : complete) {
                OpenRun& source = side.source;
                if (!source.run)
                    source.run = source.lesson->capability<ProgramLesson>()
                                     ? makeProgramRun(source.options, stop)
                                     : source.lesson->makeRun(source.options, stop);
                if (!source.run)
                    return OpenRun();
            }
            return comparisonLesson().withOptions(ComparisonLesson::compare(complete, u"auto"_s));
        },
        [this](const OpenRun& both) {
            m_parts.notice.endWait(this);
            m_parts.lessonViews.open(*both.lesson, both.options, both.run, 0);
            m_menu.clear();
        },
        [this](const InputError& error) {
            m_parts.notice.endWait(this);
            m_parts.notice.showError(error.message());
        });
}

} // namespace rlab
