#include "ui/dialogs/growth_dialog.h"

#include "ui_growth_dialog.h"

#include <QPushButton>

namespace rlab {

GrowthDialog::GrowthDialog(QList<SizeSource> sources, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::GrowthDialog>()), m_sources(std::move(sources))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Measure"));
    for (const SizeSource& source : std::as_const(m_sources))
        m_ui->sizeSource->addItem(source.description);
    suggestRange();
    connect(m_ui->sizeSource, &QComboBox::currentIndexChanged, this, &GrowthDialog::suggestRange);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &GrowthDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

GrowthDialog::~GrowthDialog() = default;

void GrowthDialog::suggestRange()
{
    const SizeSource& source = m_sources[m_ui->sizeSource->currentIndex()];
    // The work on a list usually grows slowly, so its shape shows only over a wide range.
    const bool isList = source.kind == SizeSource::Kind::List;
    m_ui->firstSize->setText(QString::number(isList ? 10 : 1));
    m_ui->lastSize->setText(QString::number(
        isList ? 120 : std::max(source.size, std::min(2 * source.size, GrowthMeasurement::maxRuns))));
}

void GrowthDialog::accept()
{
    const SizeSource& source = m_sources[m_ui->sizeSource->currentIndex()];
    const int least = source.kind == SizeSource::Kind::List ? 1 : 0;
    const int most =
        source.kind == SizeSource::Kind::List ? GrowthMeasurement::maxListLength : MeasuredGrowth::maxSize;
    const Count first = parseCount(m_ui->firstSize->text()).value_or(-1);
    const Count last = parseCount(m_ui->lastSize->text()).value_or(-1);
    if (first < least || last <= first || last > most) {
        m_ui->problem->setText(tr("Give two whole numbers from %1 to %2, the smaller one first.")
                                   .arg(toGroupedDigits(least), toGroupedDigits(most)));
        return;
    }
    emit chosen({source, static_cast<int>(first), static_cast<int>(last)});
    QDialog::accept();
}

} // namespace rlab
