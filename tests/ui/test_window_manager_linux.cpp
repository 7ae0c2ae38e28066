#include "support/testing.h"

#include <QProcess>
#include <QRect>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;
using namespace rlab;

/// The real program on an X server of the test's own, under openbox and worked with xdotool. A window manager
/// answers late, which Qt's offscreen platform never does.
class TestWindowManager : public QObject {
    Q_OBJECT

    const QRect m_screen{0, 0, 1920, 1080};
    QProcessEnvironment m_environment;
    QProcess m_server;
    QProcess m_manager;
    QProcess m_program;
    std::optional<QTemporaryDir> m_home;

    void start(QProcess& process, const QString& program, const QString& arguments = {}) const
    {
        process.setProcessEnvironment(m_environment);
        process.start(program, QProcess::splitCommand(arguments));
    }

    static void stop(QProcess& process)
    {
        process.terminate();
        process.waitForFinished();
    }

    QString ask(const QString& tool, const QString& arguments) const
    {
        QProcess process;
        start(process, tool, arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    /// Empty while there is none.
    QString windowId() const { return ask(u"xprop"_s, u"-root _NET_CLIENT_LIST"_s).section(u"# "_s, 1); }

    QRect windowGeometry() const
    {
        const QString report = ask(u"xwininfo"_s, u"-id "_s + windowId());
        const auto field = [&report](const QString& name) {
            return report.section(name, 1).section(u'\n', 0, 0).toInt();
        };
        return {field(u"Absolute upper-left X:"_s), field(u"Absolute upper-left Y:"_s), field(u"Width:"_s),
                field(u"Height:"_s)};
    }

    void launch()
    {
        start(m_program, QStringLiteral(PROGRAM_PATH));
        QTRY_VERIFY_WITH_TIMEOUT(!windowId().isEmpty(), 60'000);
    }

private slots:
    void initTestCase()
    {
        for (const QString& tool : {u"Xvfb"_s, u"openbox"_s, u"xdotool"_s, u"xwininfo"_s, u"xprop"_s}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                QSKIP(qPrintable(u"needs "_s + tool));
        }
        m_environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
        m_environment.insert(u"LC_ALL"_s, u"C.UTF-8"_s);
        start(m_server, u"Xvfb"_s, u"-displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24"_s);
        QVERIFY(m_server.waitForReadyRead());
        m_environment.insert(u"DISPLAY"_s, u':' + QString::fromLatin1(m_server.readLine().trimmed()));
        start(m_manager, u"openbox"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ask(u"xprop"_s, u"-root _NET_WORKAREA"_s).contains(u'='), 60'000);
    }

    void init()
    {
        m_environment.insert(u"HOME"_s, m_home.emplace().path());
        m_environment.remove(u"QT_SCALE_FACTOR"_s);
    }

    void cleanup()
    {
        stop(m_program);
        QTRY_VERIFY(windowId().isEmpty());
    }

    void cleanupTestCase()
    {
        stop(m_manager);
        stop(m_server);
    }

    void quickKeysNeverLeaveItInFullScreen()
    {
        launch();
        const QSize ordinary = windowGeometry().size();
        QVERIFY(ordinary.isValid() && ordinary != m_screen.size());
        for (const int delay : {5, 60}) {
            ask(u"xdotool"_s, u"key --delay %1 F5 Escape F5 Escape F5"_s.arg(delay));
            QTest::qWait(700); // Passing states must not count.
            QTRY_COMPARE_WITH_TIMEOUT(windowGeometry(), m_screen, 20'000);
            ask(u"xdotool"_s, u"key --delay %1 Escape F5 Escape F5 Escape"_s.arg(delay));
            QTest::qWait(700);
            QTRY_COMPARE_WITH_TIMEOUT(windowGeometry().size(), ordinary, 20'000);
        }

        ask(u"xdotool"_s, u"key --delay 60 F5 Escape F5 ctrl+q"_s);
        QVERIFY(m_program.waitForFinished());
        QTRY_VERIFY(windowId().isEmpty());
        launch();
        QCOMPARE(windowGeometry().size(), ordinary);
    }

    void itFitsTheScreenAtTwiceTheScale()
    {
        m_environment.insert(u"QT_SCALE_FACTOR"_s, u"2"_s);
        launch();
        QTRY_VERIFY(m_screen.contains(windowGeometry()));
    }
};

RLAB_REGISTER_TEST(TestWindowManager, "window_manager_linux")
#include "test_window_manager_linux.moc"
