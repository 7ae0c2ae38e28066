#pragma once

#include <QFrame>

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
    /// Shows − and + for whole numbers in this range.
    void setSteps(int least, int most);

    /// How wide the field is, in digits.
    int digits() const { return m_digits; }
    void setDigits(int digits);

signals:
    void committed(const QString& value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void stepBy(int change);
    void commitTyped();
    void fitWidth();

    QToolButton* m_less;
    QLineEdit* m_edit;
    QToolButton* m_more;
    QString m_value;
    int m_digits = 3;
    int m_least = 0;
    int m_most = 0;
};

} // namespace rlab
