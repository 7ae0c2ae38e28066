#include "lessons/catalogue/catalogue.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QDir>
#include <QScopeGuard>

using namespace Qt::StringLiterals;
using namespace rlab;

/// Whatever happens to an export, the folder holds either all of the result or what it held before.
class TestExportFiles : public QObject {
    Q_OBJECT

    using Outcome = Exporter::Outcome;
    const QString m_small = u"size=160x90 "_s;

private slots:
    void whatExistsIsKeptUnlessForced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.pdf"_s);
        writeFile(path, "mine");
        QVERIFY(errorOf([&] {
                    exportTo(path, u"hanoi"_s, m_small);
                }).startsWith(QDir::toNativeSeparators(path) + u" exists"_s));
        QCOMPARE(readFile(path), "mine");
        QCOMPARE(exportTo(path, u"hanoi"_s, m_small + u"force"_s).outcome, Outcome::Done);
        QVERIFY(readFile(path).startsWith("%PDF"));
        QCOMPARE(namesIn(folder), QStringList{u"a.pdf"_s});
    }

    void oneFileOfASeriesStopsItAll()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"a-5.png"_s), "mine");
        QVERIFY(errorOf([&] {
                    exportTo(folder.filePath(u"a.png"_s), u"hanoi"_s, m_small);
                }).contains(u"a-5.png exists"));
        QCOMPARE(namesIn(folder), QStringList{u"a-5.png"_s});
    }

    void aSeriesReplacesOnlyItsOwnNumbers()
    {
        const QTemporaryDir folder;
        for (const QString& old : {u"a-0.png"_s, u"a-1.png"_s, u"a-2.png"_s, u"a-02.png"_s, u"a.png"_s})
            writeFile(folder.filePath(old), "mine");
        const ExportResult result =
            exportTo(folder.filePath(u"a.png"_s), u"hanoi discs=1"_s, m_small + u"force"_s);
        QCOMPARE(result.outcome, Outcome::Done);
        QVERIFY2(result.message.contains(u"a-2.png is not part of this series"), qPrintable(result.message));
        QCOMPARE(namesIn(folder).size(), 5);
        for (const QString& name : namesIn(folder))
            QCOMPARE(readFile(folder.filePath(name)) != "mine", name == u"a-0.png" || name == u"a-1.png");
    }

    void aLinkStaysALinkAndAPrivateFilePrivate()
    {
        if (!isLinux)
            QSKIP("needs Linux");
        for (const auto& [given, written] : {std::pair(u"a.pdf"_s, u"a.pdf"_s), {u"a.png"_s, u"a-1.png"_s}}) {
            const QTemporaryDir folder;
            const QTemporaryDir elsewhere;
            const QString target = elsewhere.filePath(u"target"_s);
            writeFile(target, "old");
            QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner);
            const QFile::Permissions before = QFile::permissions(target);
            QVERIFY(QFile::link(target, folder.filePath(written)));

            QCOMPARE(exportTo(folder.filePath(given), u"hanoi discs=1"_s, m_small + u"force"_s).outcome,
                     Outcome::Done);
            QCOMPARE(QFileInfo(folder.filePath(written)).symLinkTarget(), target);
            QVERIFY(readFile(target).size() > 100);
            QCOMPARE(QFile::permissions(target), before);
            QCOMPARE(namesIn(elsewhere), QStringList{u"target"_s});
        }
    }

    void aFileThatAppearsMeanwhileIsKept()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.gif"_s);
        QCOMPARE(exportTo(path, u"hanoi"_s, m_small, [&](Exporter&) { writeFile(path, "mine"); }).outcome,
                 Outcome::Failed);
        QCOMPARE(readFile(path), "mine");
    }

    void aFolderIsNeverReplaced()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir(u"a-1.png"_s));
        QVERIFY(errorOf([&] {
                    exportTo(folder.filePath(u"a.png"_s), u"hanoi"_s, u"force"_s);
                }).contains(u"not an ordinary file"));
    }

    void cancellingChangesNothing()
    {
        for (const QString& name : {u"a.png"_s, u"a.svg"_s, u"a.pdf"_s, u"a.gif"_s, u"a.mp4"_s}) {
            const QTemporaryDir folder;
            for (const QString& old : {name, QString(name).insert(1, u"-0"_s)})
                writeFile(folder.filePath(old), "old");
            const ExportResult result =
                exportTo(folder.filePath(name), u"hanoi discs=6"_s, m_small + u"force"_s, &Exporter::cancel);
            QCOMPARE(result.outcome, Outcome::Cancelled);
            QCOMPARE(namesIn(folder).size(), 2);
            for (const QString& left : namesIn(folder))
                QCOMPARE(readFile(folder.filePath(left)), "old");
        }
    }

    void quittingInMidExportLeavesNothing()
    {
        for (const QString& name : {u"a.png"_s, u"a.pdf"_s, u"a.gif"_s, u"a.mp4"_s, u"a.html"_s, u"a.pptx"_s}) {
            const QTemporaryDir folder;
            auto exporter = std::make_unique<Exporter>(
                storyboardOf(u"hanoi discs=12"_s, m_small, folder.filePath(name)), stageFor);
            QEventLoop loop;
            connect(exporter.get(), &Exporter::progressed, &loop, &QEventLoop::quit);
            connect(exporter.get(), &Exporter::finished, &loop, &QEventLoop::quit);
            loop.exec();
            exporter.reset();
            QCOMPARE(namesIn(folder), QStringList());
        }
    }

    void aMissingOrFailingFfmpegIsExplained()
    {
        if (!isLinux)
            QSKIP("needs Linux");
        const QTemporaryDir tools;
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", tools.path().toLocal8Bit());
        const QString film = folder.filePath(u"a.mp4"_s);
        writeFile(film, "old");
        QVERIFY(exportTo(film, u"hanoi"_s, u"force"_s).message.contains(u"apt install ffmpeg"));

        for (const QByteArray& script :
             {"echo no codec >&2; exit 1"_ba, "/bin/cat >/dev/null; echo no codec >&2"_ba}) {
            writeFile(tools.filePath(u"ffmpeg"_s), "#!/bin/sh\n" + script);
            QFile::setPermissions(tools.filePath(u"ffmpeg"_s),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            const ExportResult result = exportTo(film, u"hanoi discs=1"_s, m_small + u"force"_s);
            QCOMPARE(result.outcome, Outcome::Failed);
            QVERIFY2(result.message.startsWith(u"ffmpeg failed (no codec)"), qPrintable(result.message));
            QCOMPARE(namesIn(folder).size(), 1);
            QCOMPARE(readFile(film), "old");
        }

        writeFile(tools.filePath(u"ffmpeg"_s), "#!/bin/sh\necho \"Unknown encoder 'libx264'\" >&2; exit 1");
        const QString message = exportTo(film, u"hanoi discs=1"_s, m_small + u"force"_s).message;
        QVERIFY2(message.contains(u"no H.264 encoder") && !message.contains(u"space"), qPrintable(message));
    }
};

RLAB_REGISTER_TEST(TestExportFiles, "export_files")
#include "test_export_files.moc"
