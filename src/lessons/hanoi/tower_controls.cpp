#include "lessons/hanoi/tower_controls.h"

#include "lessons/hanoi/tower_puzzle.h"
#include "ui_tower_controls.h"

using namespace Qt::StringLiterals;

namespace rlab {

TowerControls::TowerControls(const QList<OptionSpec>& specs)
    : LessonControls(specs), m_ui(std::make_unique<Ui::TowerControls>())
{
    m_ui->setupUi(this);
    m_ui->discs->setSteps(1, mostDiscs);
    bind(m_ui->discs, u"discs"_s);
}

TowerControls::~TowerControls() = default;

} // namespace rlab
