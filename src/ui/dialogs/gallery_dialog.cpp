#include "ui/dialogs/gallery_dialog.h"

#include "core/display_text.h"
#include "export/frame_painter.h"
#include "lessons/catalogue/catalogue.h"
#include "lessons/program/model/program_examples.h"
#include "lessons/program/model/program_lesson.h"
#include "ui_gallery_dialog.h"

#include <QBitmap>
#include <QPainter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr QSize tilePictureSize(168, 92);

/// Late in the recursion, where its picture shows the most.
FrameData frameForTile(const QString& example, const FrameStyle& style)
{
    const RunPtr run = ProgramLesson().makeRun({{u"example"_s, example}});
    const Count call = (run->total().calls * 3 + 3) / 4;
    const Count step = run->hasMoves() ? run->stepOf(&Counts::moves, (run->total().moves * 3 + 3) / 4)
                                       : run->stepOf(&Counts::calls, call);
    return FrameData::of(Motion::still(run->snapshot(step)), style, Stride::fullDetail);
}

/// What is drawn on a transparent `image`, as large as it fits into the middle of `size`.
QImage cropped(const QImage& image, const QSize& size)
{
    const QRect drawn = QRegion(QBitmap::fromImage(image.createAlphaMask())).boundingRect();
    const QImage scaled = image.copy(drawn).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return scaled.copy({scaled.rect().center() - QRect(QPoint(), size).center(), size});
}

} // namespace

GalleryDialog::GalleryDialog(Worker& worker, const Theme& theme, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::GalleryDialog>()), m_theme(theme), m_jobs(worker)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    addTiles();
    for (const CodeLanguage language :
         {CodeLanguage::Python, CodeLanguage::Java, CodeLanguage::Cpp, CodeLanguage::C}) {
        auto* button = new QPushButton(CodeSyntax::of(language).title, this);
        button->setAutoDefault(false);
        m_ui->languageRow->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, language] {
            accept();
            emit newProgramChosen(language);
        });
    }
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    m_ui->gallery->ensurePolished();
    const QSize margins = QSize(40, 70) * theme.scale;
    resize((m_ui->gallery->sizeHint() + margins).boundedTo(parent->size()));
    drawNextPicture();
}

GalleryDialog::~GalleryDialog() = default;

/// A group begins a new row if it does not fit into what is left of one.
void GalleryDialog::addTiles()
{
    constexpr int columns = 5;
    QMap<ProgramExample::Pattern, QList<ProgramExample>> groups;
    for (const ProgramExample& example : programExamples())
        groups[example.pattern] << example;
    QPixmap blank(tilePictureSize * m_theme.scale);
    blank.fill(Qt::transparent);
    int row = 0;
    int column = 0;
    for (const auto [pattern, examples] : groups.asKeyValueRange()) {
        const auto count = static_cast<int>(examples.size());
        if (column + count > columns) {
            row += 2;
            column = 0;
        }
        m_ui->galleryLayout->addWidget(new QLabel(patternTitle(pattern), this), row, column, 1, count);
        for (const ProgramExample& example : std::as_const(examples)) {
            auto* tile = new QToolButton(this);
            tile->setObjectName(example.name);
            tile->setText(asMenuText(example.title));
            tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            tile->setIcon(blank);
            tile->setIconSize(blank.size());
            connect(tile, &QToolButton::clicked, this, [this, name = example.name] {
                accept();
                emit exampleChosen(name);
            });
            m_ui->galleryLayout->addWidget(tile, row + 1, column++);
            m_waiting << tile;
        }
    }
    m_waiting.first()->setFocus();
}

void GalleryDialog::drawNextPicture()
{
    if (m_waiting.isEmpty())
        return;
    QToolButton* tile = m_waiting.takeFirst();
    const FrameStyle style{.size = tilePictureSize * 3,
                           .panes = {PaneKind::Stage},
                           .captions = false,
                           .theme = m_theme.kind,
                           .transparent = true};
    m_jobs.submit(
        [name = tile->objectName(), style](const std::stop_token&) { return frameForTile(name, style); },
        [this, tile, style](const FrameData& frame) {
            QImage image(style.size * 2, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.scale(2, 2);
            FramePainter framePainter(stageFor(ProgramLesson()), style, *frame.motion.to->run());
            framePainter.paintPane(painter, framePainter.layout().panes.firstKey(), frame,
                                   style.stateOf(frame.motion));
            painter.end();
            tile->setIcon(QPixmap::fromImage(cropped(image, tile->iconSize() * devicePixelRatioF())));
            drawNextPicture();
        });
}

} // namespace rlab
