#include "support/exports.h"

#include "lessons/catalogue/catalogue.h"
#include "support/runs.h"

#include <QDir>
#include <QEventLoop>
#include <QJsonDocument>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace rlab {

Storyboard storyboardOf(const QString& description, const QString& options, const QString& path)
{
    const RunPtr run = runOf(description);
    Options given = optionsOf(options);
    given.insert(u"output"_s, path);
    return Storyboard::plan(*lessonWithId(description.section(u' ', 0, 0)), run,
                            ExportRequest::parse(given, *run));
}

static ExportResult runToEnd(const Storyboard& board, const std::function<void(Exporter&)>& onProgress)
{
    Exporter exporter(board, stageFor);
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

ExportResult exportTo(const QString& path, const QString& description, const QString& options,
                      const std::function<void(Exporter&)>& onProgress)
{
    return runToEnd(storyboardOf(description, options, path), onProgress);
}

ExportResult exportLecture(const QString& path, const Lecture& lecture, const QString& options)
{
    Options given = optionsOf(options);
    given.insert(u"output"_s, path);
    return runToEnd(
        Storyboard::plan(lecture, std::make_shared<RunCache>(), ExportRequest::parseForLecture(given)),
        [](Exporter&) {});
}

QJsonObject pageData(const QString& path)
{
    const QString packed =
        QString::fromUtf8(readFile(path)).section(u"octet-stream\">"_s, 1).section(u'<', 0, 0);
    // qUncompress wants a guess at the length first.
    return QJsonDocument::fromJson(
               qUncompress(QByteArray::fromHex("00100000") + QByteArray::fromBase64(packed.toLatin1())))
        .object();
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
