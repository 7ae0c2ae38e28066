#pragma once

#include <QFrame>

class QHBoxLayout;
class QLineEdit;
class QToolButton;

namespace rlab {

/// A number to type, or to step with − and +. Unlike a spin box it never corrects what is typed, so that the
/// lesson can say what is wrong with it. It gives up the focus afterwards, so that keys step again.
class NumberField : public QFrame {
    Q_OBJECT
    Q_PROPERTY(int digits READ digits WRITE setDigits)

public:
    explicit NumberField(QWidget* parent = nullptr);

    /// `value` has a point for its decimal mark; the field shows the locale's.
    void setValue(const QString& value);
    /// Adds − and + for whole numbers in this range. Call it once, before setValue().
    void setSteps(int least, int most);

    /// How wide the field is, in digits.
    int digits() const { return m_digits; }
    void setDigits(int digits);

signals:
    void committed(const QString& value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasSteps() const { return m_less != nullptr; }
    QToolButton* addStepButton(int change);
    void stepBy(int change);
    void commitTyped();
    void fitWidth();

    QHBoxLayout* m_layout;
    QLineEdit* m_edit;
    QToolButton* m_less = nullptr;
    QToolButton* m_more = nullptr;
    QString m_value;
    int m_digits = 3;
    int m_least = 0;
    int m_most = 0;
};

} // namespace rlab
