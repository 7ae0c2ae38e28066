#include "support/exports.h"

#include "lessons/catalogue/catalogue.h"
#include "support/runs.h"

#include <QDir>
#include <QEventLoop>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace rlab {

Storyboard storyboardOf(const QString& description, const QString& options, const QString& path)
{
    const RunPtr run = runOf(description);
    Options given = optionsOf(options);
    given.insert(u"output"_s, path);
    return Storyboard::plan(run, ExportRequest::parse(given, *run));
}

ExportResult exportTo(const QString& path, const QString& description, const QString& options,
                      const std::function<void(Exporter&)>& onProgress)
{
    Exporter exporter(storyboardOf(description, options, path),
                      findLesson(description.section(u' ', 0, 0))->makeStage());
    ExportResult result;
    QEventLoop loop;
    QObject::connect(&exporter, &Exporter::progressed, &loop, [&] { onProgress(exporter); });
    QObject::connect(&exporter, &Exporter::finished, &loop,
                     [&](Exporter::Outcome outcome, const QString& message) {
                         result = {outcome, message};
                         loop.quit();
                     });
    loop.exec();
    return result;
}

QStringList namesIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

QStringList pagesOfPdf(const QString& path)
{
    QProcess reader;
    reader.start(u"pdftotext"_s, {u"-raw"_s, path, u"-"_s});
    reader.waitForFinished();
    QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split(u'\f');
    pages.removeLast();
    return pages;
}

} // namespace rlab
