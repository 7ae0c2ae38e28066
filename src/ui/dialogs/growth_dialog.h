#pragma once

#include "lessons/program/runner/growth_measurement.h"

#include <QDialog>

namespace Ui {
class GrowthDialog;
}

namespace rlab {

/// Asks which number is a program's n, and over which range to run it.
class GrowthDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be at least one source.
    GrowthDialog(QList<SizeSource> sources, QWidget* parent);
    ~GrowthDialog() override;

    void accept() override;

signals:
    void chosen(const rlab::GrowthMeasurement& measurement);

private:
    void suggestRange();

    std::unique_ptr<Ui::GrowthDialog> m_ui;
    QList<SizeSource> m_sources;
};

} // namespace rlab
