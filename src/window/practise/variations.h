#pragma once

#include <QObject>

class QAction;

namespace rlab {

struct WindowParts;

/// Do it yourself and Break it. Each is only an option of the lesson, so this just sets and clears it.
class Variations : public QObject {
    Q_OBJECT

public:
    explicit Variations(WindowParts& parts);

private:
    void offerFlaws();
    void startByHand();
    void restore();
    void showState();

    WindowParts& m_parts;
};

} // namespace rlab
