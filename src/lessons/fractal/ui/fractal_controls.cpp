#include "lessons/fractal/ui/fractal_controls.h"

#include "lessons/fractal/model/fractal_run.h"
#include "ui_fractal_controls.h"

using namespace Qt::StringLiterals;

namespace rlab {

FractalControls::FractalControls(Player& player)
    : LessonControls(player), m_ui(std::make_unique<Ui::FractalControls>())
{
    m_ui->setupUi(this);
    bind(m_ui->left, u"left"_s);
    bind(m_ui->right, u"right"_s);
    bind(m_ui->width, u"width"_s);
    bind(m_ui->epsilon, u"epsilon"_s);
    bind(m_ui->seed, u"seed"_s);
    m_ui->depth->setMaximum(maxHalvings);

    connect(m_ui->mode, &QComboBox::activated, this,
            [this](int mode) { change(u"mode"_s, mode == 0 ? u"random"_s : u"alternating"_s); });
    connect(m_ui->depth, &QSlider::valueChanged, this,
            [this](int depth) { change(u"depth"_s, QString::number(depth)); });
    connect(m_ui->newLine, &QPushButton::clicked, this,
            [this] { request(withNextSeed(), {Position::Kind::End}); });
}

FractalControls::~FractalControls() = default;

void FractalControls::requestChange(const Options& options, const QString& name)
{
    // Depth and epsilon set the same limit, so only the one that was set last is kept.
    Options consistent = options;
    if (name == u"depth")
        consistent.remove(u"epsilon"_s);
    else if (name == u"epsilon")
        consistent.remove(u"depth"_s);
    // Only the finished line shows what a new depth does.
    request(consistent, {name == u"depth" || isAtEnd() ? Position::Kind::End : Position::Kind::Start});
}

void FractalControls::refresh(const Snapshot& snapshot)
{
    const FractalSetup& fractal = snapshot.as<FractalSnapshot>().setup();
    const bool random = fractal.shape.mode == FractalShape::Mode::Random;
    const QSignalBlocker blocker(m_ui->depth);
    m_ui->depth->setValue(fractal.halvings);
    m_ui->depthValue->setNum(fractal.halvings);
    m_ui->epsilon->setValue(options().contains(u"depth"_s) ? QString::number(fractal.epsilon, 'g', 3)
                                                           : reader().text(u"epsilon"_s));
    m_ui->mode->setCurrentIndex(random ? 0 : 1);
    m_ui->seedLabel->setVisible(random);
    m_ui->seed->setVisible(random);
    m_ui->newLine->setVisible(random);
}

} // namespace rlab
