#pragma once

#include <QImage>
#include <QObject>
#include <QThreadPool>

namespace rlab {

/// File > Save picture: asks for a name, and writes the PNG off the interface thread.
class PictureSaver : public QObject {
    Q_OBJECT

public:
    explicit PictureSaver(QWidget* window) : m_window(window) {}

    void askAndSave(const QImage& picture, const QString& suggestedName);

signals:
    void saved(const QString& message);
    void failed(const QString& message);

private:
    void save(const QImage& picture, const QString& path);

    QWidget* m_window;
    QString m_folder;
    /// Waits for its jobs when destroyed, so quitting never loses a picture.
    QThreadPool m_writers;
};

} // namespace rlab
