#include "ui/marking/report_writer.h"

#include "core/atomic_file.h"
#include "core/parallel.h"
#include "lessons/catalogue/catalogue.h"
#include "lessons/program/model/program_lesson.h"
#include "marking/fault_run.h"
#include "marking/reports/mark_reports.h"
#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// A page shows the last steps before the fault, and so stays small.
Stop stopAtFault(const FaultRun& fault, const Mark& mark)
{
    constexpr int stepsShown = 24;
    const Run& run = *fault.run;
    const bool isAboutMoves = mark.moves.made > 0 && run.hasMoves();
    Stop stop;
    stop.title = mark.reason.simplified();
    stop.note = mark.reading;
    stop.lesson = lessonWithId(ProgramLesson().id());
    stop.options = fault.options;
    stop.stride.size = isAboutMoves ? StepSize::Move : StepSize::Line;
    stop.view.panes = {PaneKind::Stage, PaneKind::Code,
                       mark.verdict == Verdict::WrongOutput || mark.verdict == Verdict::NoMoves
                           ? PaneKind::Output
                           : PaneKind::Stack};
    stop.first = {Position::Kind::Step, fault.faultStep};
    stop.last = stop.first;
    for (int step = 0; step < stepsShown; ++step)
        stop.first.number = stepBack(run, stop.first.number, stop.stride);
    return stop;
}

std::optional<Storyboard> planPage(const MarkedClass& marked, int index, const QByteArray& trace,
                                   const QString& path)
{
    const std::optional<FaultRun> fault =
        trace.isEmpty() ? std::nullopt
                        : FaultRun::of(ProgramTrace::decode(trace), marked.marks[index], marked.exercise);
    if (!fault)
        return std::nullopt;
    const Stop stop = stopAtFault(*fault, marked.marks[index]);
    const auto runs = std::make_shared<RunCache>();
    runs->insert(*stop.lesson, stop.options, fault->run);
    return Storyboard::plan(
        {marked.submissions[index].student, {stop}}, runs,
        ExportRequest::parseForLecture({{u"output"_s, path}, {u"notes"_s, {}}, {u"force"_s, {}}}));
}

} // namespace

ReportWriter::ReportWriter(MarkedClass marked, QString path)
    : m_marked(std::move(marked)), m_path(std::move(path)), m_pages(m_marked.marks.size())
{
    for (int index = 0; index < m_marked.marks.size(); ++index) {
        if (const Verdict verdict = m_marked.marks.at(index).verdict;
            verdict != Verdict::Correct && verdict != Verdict::NotJudged)
            m_failed << index;
    }
    QMetaObject::invokeMethod(
        this, [this] { needsDrawing(m_path) ? recordFaults() : finish(marksAsCsv(m_marked)); },
        Qt::QueuedConnection);
}

bool ReportWriter::needsDrawing(const QString& path)
{
    return path.endsWith(u".html", Qt::CaseInsensitive);
}

void ReportWriter::requireWritable(const QString& path, bool replaces)
{
    const QFileInfo file(path);
    if (!needsDrawing(path) && !path.endsWith(u".csv", Qt::CaseInsensitive))
        throw InputError(tr("Name the file to write, ending in .csv or .html."), u"output"_s);
    if (!QFileInfo(file.path()).isDir() || !QFileInfo(file.path()).isWritable())
        throw InputError(tr("The folder %1 does not exist, or cannot be written to.")
                             .arg(QDir::toNativeSeparators(file.path())),
                         u"output"_s);
    if (file.exists() && !replaces)
        throw InputError(tr("%1 exists. Add --force to replace it.").arg(QDir::toNativeSeparators(path)),
                         u"output"_s);
}

QString ReportWriter::pagesFolder() const
{
    return QFileInfo(m_path).completeBaseName() + u"-pages"_s;
}

void ReportWriter::recordFaults()
{
    m_jobs.submit(
        [this, marked = m_marked, failed = m_failed](const std::stop_token& stop) {
            std::vector<QByteArray> traces(failed.size());
            std::atomic<int> done = 0;
            forEachInParallel(static_cast<int>(failed.size()), [&](int page) {
                const Mark& mark = marked.marks[failed[page]];
                if (const auto trace =
                        mark.verdict == Verdict::NotRecursive
                            ? std::nullopt
                            : FaultRun::record(marked.submissions[failed[page]], mark, marked.exercise, stop))
                    traces[page] = trace->encode();
                emit progressed(++done, 2 * static_cast<int>(failed.size()));
                return true;
            });
            return traces;
        },
        [this](const std::vector<QByteArray>& traces) {
            m_traces = traces;
            // A page from an earlier marking must not be handed back.
            QDir folder(QFileInfo(m_path).dir().filePath(pagesFolder()));
            for (const QString& old : folder.entryList({u"[0-9][0-9][0-9]*-*.html"_s}, QDir::Files))
                folder.remove(old);
            if (!m_failed.isEmpty())
                QDir().mkpath(folder.path());
            writeNextPage();
        });
}

void ReportWriter::writeNextPage()
{
    if (m_written == m_failed.size()) {
        finish(marksAsHtml(m_marked, m_pages));
        return;
    }
    static const QRegularExpression unsafe(uR"([^\w-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const int index = m_failed.at(m_written);
    const QString student = m_marked.submissions.at(index).student.left(40).replace(unsafe, u"-"_s);
    m_pages[index] =
        u"%1/%2-%3.html"_s.arg(pagesFolder(), QString::number(index + 1).rightJustified(3, u'0'), student);
    const QString path = QFileInfo(m_path).dir().filePath(m_pages.at(index));
    m_jobs.submit([marked = m_marked, index, trace = std::exchange(m_traces[m_written], {}),
                   path](const std::stop_token&) { return planPage(marked, index, trace, path); },
                  [this, path](const std::optional<Storyboard>& board) { writePage(board, path); },
                  [this, path](const InputError&) { writePage(std::nullopt, path); });
}

/// A page that cannot be drawn gives the reason in words alone.
void ReportWriter::writePage(const std::optional<Storyboard>& board, const QString& path)
{
    const auto goOn = [this, path](bool isDrawn) {
        const int index = m_failed.at(m_written++);
        const QString problem =
            isDrawn
                ? QString()
                : AtomicFile::save(path, markAsHtml(m_marked.submissions.at(index), m_marked.marks.at(index)));
        emit progressed(static_cast<int>(m_failed.size()) + m_written, 2 * static_cast<int>(m_failed.size()));
        if (problem.isEmpty())
            writeNextPage();
        else
            emit finished(notSavedMessage(path, problem));
    };
    try {
        m_exporter = board ? std::make_unique<Exporter>(*board, stageFor) : nullptr;
    } catch (const InputError&) {
        m_exporter.reset();
    }
    if (m_exporter)
        connect(
            m_exporter.get(), &Exporter::finished, this,
            [goOn](Exporter::Outcome outcome) { goOn(outcome == Exporter::Outcome::Done); },
            Qt::QueuedConnection);
    else
        goOn(false);
}

void ReportWriter::finish(const QByteArray& report)
{
    const QString problem = AtomicFile::save(m_path, report);
    emit finished(problem.isEmpty() ? problem : notSavedMessage(m_path, problem));
}

} // namespace rlab
