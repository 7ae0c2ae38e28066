#include "lessons/comparison/ui/comparison_controls.h"

#include "lessons/comparison/model/comparison_lesson.h"
#include "playback/player.h"
#include "ui/theme/widget_style.h"
#include "ui_comparison_controls.h"

using namespace Qt::StringLiterals;

namespace rlab {

ComparisonControls::ComparisonControls(Player& player)
    : LessonControls(player), m_ui(std::make_unique<Ui::ComparisonControls>()), m_comparison(player)
{
    m_ui->setupUi(this);
    attachWithKeyTip(m_ui->differenceButton, m_ui->actionDifference);
    addAction(m_ui->actionDifference);
    connect(m_ui->together, &QComboBox::activated, this,
            [this](int index) { stepTogetherBy(index == 0 ? u"call"_s : u"move"_s); });
    connect(m_ui->actionDifference, &QAction::triggered, this, &ComparisonControls::goToDifference);
    connect(m_ui->growthButton, &QToolButton::clicked, this, &LessonControls::growthToggled);
    connect(&player, &Player::idle, this, [this] {
        if (const std::shared_ptr<QString> sentence = std::exchange(m_difference, nullptr);
            sentence && !sentence->isEmpty())
            emit resultFound(*sentence);
    });
}

ComparisonControls::~ComparisonControls() = default;

void ComparisonControls::refresh(const Snapshot& snapshot)
{
    const auto& run = snapshot.run()->as<ComparisonRun>();
    m_ui->together->setCurrentIndex(run.hasMoves() ? 1 : 0);
    m_ui->together->setEnabled(std::ranges::all_of(run.sides(), &Run::hasMoves, &ComparisonRun::Side::run));
}

void ComparisonControls::stepTogetherBy(const QString& together)
{
    if (!snapshot())
        return;
    Options changed = m_comparison.options();
    changed.insert(u"together"_s, together);
    m_comparison.adopt(
        changed,
        std::make_shared<ComparisonRun>(snapshot()->run()->as<ComparisonRun>().sides(), together == u"move"),
        0);
}

void ComparisonControls::goToDifference()
{
    m_difference = std::make_shared<QString>();
    m_comparison.go([sentence = m_difference](const Run& run, const Count& from) {
        const ComparisonRun::Difference difference = run.as<ComparisonRun>().firstDifference({});
        *sentence = difference.sentence;
        return difference.step.value_or(from);
    });
}

} // namespace rlab
