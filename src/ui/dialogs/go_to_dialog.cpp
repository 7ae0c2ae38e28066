#include "ui/dialogs/go_to_dialog.h"

#include "core/input_error.h"
#include "ui_go_to_dialog.h"

namespace rlab {

GoToDialog::GoToDialog(SnapshotPtr here, Position::Kind kind, bool areTotalsHidden, QWidget* parent)
    : QDialog(parent),
      m_here(std::move(here)),
      m_areTotalsHidden(areTotalsHidden),
      m_ui(std::make_unique<Ui::GoToDialog>())
{
    m_ui->setupUi(this);
    m_ui->kind->setCurrentIndex(static_cast<int>(kind) - static_cast<int>(Position::Kind::Step));
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, &GoToDialog::showRange);
    showRange();
    m_ui->number->ensurePolished();
    const QString longest = toGroupedDigits(m_here->run()->total().steps).leftJustified(24, u'0');
    m_ui->number->setMinimumWidth(m_ui->number->fontMetrics().horizontalAdvance(longest) * 6 / 5);
}

GoToDialog::~GoToDialog() = default;

Position::Kind GoToDialog::kind() const
{
    return static_cast<Position::Kind>(static_cast<int>(Position::Kind::Step) + m_ui->kind->currentIndex());
}

void GoToDialog::showRange()
{
    const auto [first, last] = Position::range(kind(), *m_here->run());
    m_ui->range->setText(
        tr("From %1 to %2")
            .arg(toGroupedDigits(first), m_areTotalsHidden ? QStringLiteral("?") : toGroupedDigits(last)));
    m_ui->problem->hide();
    if (!m_ui->number->isModified()) {
        m_ui->number->setText(toGroupedDigits(std::max(first, m_here->done().*Position::measureOf(kind()))));
        m_ui->number->selectAll();
    }
    m_ui->number->setFocus();
}

void GoToDialog::accept()
{
    try {
        const std::optional<Count> number = parseCount(m_ui->number->text());
        if (!number)
            throw InputError(tr("%1 is not a whole number. Type digits, with or without separators.")
                                 .arg(quoted(m_ui->number->text())));
        const Position position{kind(), *number};
        position.requireIn(*m_here->run());
        emit positionChosen(position);
        QDialog::accept();
    } catch (const InputError& error) {
        m_ui->problem->setText((m_areTotalsHidden ? withoutTotals(error) : error).message());
        m_ui->problem->show();
        m_ui->number->selectAll();
    }
}

} // namespace rlab
