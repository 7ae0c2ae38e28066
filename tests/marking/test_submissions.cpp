#include "export/writers/zip_writer.h"
#include "marking/submissions/submission.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QDir>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestSubmissions : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static QByteArray zipOf(const Files& files)
    {
        const QTemporaryDir folder;
        ZipWriter zip(folder.filePath(u"a.zip"_s));
        for (const auto [name, bytes] : files.asKeyValueRange())
            zip.addBytes(name, bytes);
        zip.finish({});
        return readFile(folder.filePath(u"a.zip"_s));
    }

    /// For each submission "student: entry file", or why it is refused.
    static QStringList found(const Files& files, bool isZipped)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(isZipped ? u"class.zip"_s : u"class"_s);
        const Files written = isZipped ? Files{{{}, zipOf(files)}} : files;
        for (const auto [name, bytes] : written.asKeyValueRange()) {
            const QFileInfo file(isZipped ? path : path + u'/' + name);
            QDir().mkpath(file.path());
            writeFile(file.filePath(), bytes);
        }
        return described(path);
    }

    static QStringList described(const QString& path)
    {
        QStringList lines;
        for (const Submission& each : Submission::allIn(path))
            lines << each.student + u": "_s +
                         (each.problem.isEmpty() ? each.entryFiles(true).value(0) : each.problem);
        return lines;
    }

    const QByteArray m_inC = "int main() {}";
    const QByteArray m_inJava = "public class Hanoi { public static void main(String[] a) {} }";

private slots:
    void eachCourseSitesLayoutIsRead_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("Moodle") << Files{{u"Zoë Öz_17_assignsubmission_file/a.c"_s, m_inC},
                                         {u"李雷_18_assignsubmission_file/work.zip"_s,
                                          zipOf({{u"w/a.py"_s, "import b"},
                                                 {u"w/b.py"_s, "# hanoi"},
                                                 {u"__MACOSX/w/._a.py"_s, "?"}})},
                                         {u"Max_19_assignsubmission_file/essay.pdf"_s, "%PDF"}}
                                << QStringList{u"Max: "_s, u"Zoë Öz: a.c"_s, u"李雷: work.zip/w/a.py"_s};
        QTest::newRow("Canvas") << Files{{u"first_1001_55501_Hanoi-2.java"_s, m_inJava},
                                         {u"second_LATE_1002_55502_main.c"_s, m_inC},
                                         {u"second_LATE_1002_55503_helper.c"_s, "int f() {}"}}
                                << QStringList{u"first: Hanoi.java"_s, u"second: main.c"_s};
        QTest::newRow("GitHub Classroom")
            << Files{{u"lab/one/src/Hanoi.java"_s, m_inJava},
                     {u"lab/one/test/HanoiTest.java"_s, "class T { void main() {} }"},
                     {u"lab/one/.git/hooks/x.py"_s, "1"},
                     {u"lab/two/hanoi.py"_s, "1"},
                     {u"lab/two/README.md"_s, "1"}}
            << QStringList{u"one: src/Hanoi.java"_s, u"two: hanoi.py"_s};
        QTest::newRow("loose") << Files{{u"one.cpp"_s, m_inC},
                                        {u"two.zip"_s, zipOf({{u"a.c"_s, m_inC}})},
                                        {u"marks.csv"_s, "1"},
                                        {u".DS_Store"_s, "1"}}
                               << QStringList{u"one: one.cpp"_s, u"two: a.c"_s};
    }

    void eachCourseSitesLayoutIsRead()
    {
        QFETCH(Files, files);
        QFETCH(QStringList, expected);
        QCOMPARE(found(files, false), expected);
        QCOMPARE(found(files, true), expected);
    }

    void aBadZipIsRefusedAloneAndWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("zip");
        QTest::newRow("leads out") << zipOf({{u"../a.c"_s, m_inC}});
        QTest::newRow("leads out of its") << zipOf({{u"C:\\a.c"_s, m_inC}});
        QTest::newRow("damaged") << zipOf({{u"a.c"_s, m_inC}}).chopped(30);
        QTest::newRow("larger than the limit") << zipOf({{u"a.c"_s, QByteArray(3 << 20, ' ')}});
        // The directory at the end has the size at byte 24 of an entry, and the kind of file at byte 41.
        const auto withByte = [this](int offset, char value) {
            QByteArray zip = zipOf({{u"a.c"_s, m_inC}});
            zip[zip.indexOf("PK\1\2") + offset] = value;
            return zip;
        };
        QTest::newRow("more than 1024 MiB") << withByte(27, '\x7f');
        QTest::newRow("cannot be read") << withByte(24, '\x02');
        QTest::newRow("is a link") << withByte(41, '\xa1');
    }

    void aBadZipIsRefusedAloneAndWithItsCause()
    {
        QFETCH(QByteArray, zip);
        const QStringList lines = found({{u"bad.zip"_s, zip}, {u"good.c"_s, m_inC}}, true);
        QVERIFY2(lines.value(0).contains(QLatin1StringView(QTest::currentDataTag())),
                 qPrintable(lines.join(u'\n')));
        QCOMPARE(lines.mid(1), QStringList{u"good: good.c"_s});
    }

    void aLinkInAFolderIsNotFollowed()
    {
        if (isWindows)
            QSKIP("QFile makes only shortcuts here.");
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath(u"class/one"_s));
        writeFile(folder.filePath(u"model.c"_s), m_inC);
        QVERIFY(QFile::link(folder.filePath(u"model.c"_s), folder.filePath(u"class/one/a.c"_s)));
        QCOMPARE(described(folder.filePath(u"class"_s)),
                 QStringList{u"one: “a.c” is a link, and links are refused."_s});
    }
};

RLAB_REGISTER_TEST(TestSubmissions, "submissions")
#include "test_submissions.moc"
