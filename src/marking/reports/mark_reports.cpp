#include "marking/reports/mark_reports.h"

#include "core/display_text.h"
#include "core/resource_text.h"

#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct MarkReportsText {
    Q_DECLARE_TR_FUNCTIONS(MarkReportsText)
};

QString csvField(const QString& given)
{
    // A spreadsheet would work out the first kind, and turn the others into another number or a date.
    static const QRegularExpression changed(
        uR"(^\s*[-=+@＝＋－＠]|^(?:0\d+|\d{16,}|\d+[eE]\d+|\d+(?:[-/.:]\d+)+)$)"_s);
    // Where the separator is a semicolon, a spreadsheet may begin a new cell there.
    static const QRegularExpression afterSemicolon(uR"(;(?=[\s"]*[-=+@]))"_s);
    QString text = displayText(QString(given).replace(u'\n', u' ')).replace(afterSemicolon, u";'"_s);
    if (text.contains(changed))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

QString asHtml(const QString& text)
{
    return displayText(text).toHtmlEscaped();
}

QByteArray reportPage(const QString& title, const QString& body)
{
    const QString language = QLocale().language() == QLocale::C ? u"en"_s : QLocale().bcp47Name();
    return resourceText(u":/marking/report.html"_s).arg(language, asHtml(title), body).toUtf8();
}

} // namespace

QByteArray marksAsCsv(const MarkedClass& marked)
{
    QString csv = u"\uFEFFstudent,submission,verdict,reason,program,recursive,size_from,reading\r\n"_s;
    for (qsizetype index = 0; index < marked.marks.size(); ++index) {
        const Submission& submission = marked.submissions[index];
        const Mark& mark = marked.marks[index];
        QStringList fields{submission.student, submission.name, verdictName(mark.verdict),
                           mark.reason,        mark.program,    mark.isRecursive ? u"yes"_s : u"no"_s,
                           mark.sizeFrom,      mark.reading};
        std::ranges::transform(fields, fields.begin(), csvField);
        csv += fields.join(u',') + u"\r\n"_s;
    }
    return csv.toUtf8();
}

QByteArray marksAsHtml(const MarkedClass& marked, const QStringList& pages)
{
    QString body = u"<p>%1</p>\n<table>\n<tr><th>%2<th>%3<th>%4<th>%5\n"_s.arg(
        asHtml(marked.summary()), asHtml(MarkReportsText::tr("Student")),
        asHtml(MarkReportsText::tr("Verdict")), asHtml(MarkReportsText::tr("Reason")),
        asHtml(MarkReportsText::tr("Recursive")));
    for (qsizetype index = 0; index < marked.marks.size(); ++index) {
        const Mark& mark = marked.marks[index];
        QString verdict = asHtml(verdictTitle(mark.verdict));
        if (!pages[index].isEmpty())
            verdict = uR"(<a href="%1">%2</a>)"_s.arg(
                QString::fromLatin1(QUrl::toPercentEncoding(pages[index], "/")), verdict);
        body +=
            u"<tr data-verdict=\"%1\"><td title=\"%2\">%3<small>%4</small><td>%5<td>%6<small>%7</small><td>%8\n"_s
                .arg(verdictName(mark.verdict), asHtml(marked.submissions[index].name),
                     asHtml(marked.submissions[index].student), asHtml(mark.program), verdict,
                     asHtml(mark.reason), asHtml(mark.reading),
                     mark.replay || mark.verdict == Verdict::Correct
                         ? asHtml(mark.isRecursive ? MarkReportsText::tr("yes") : MarkReportsText::tr("no"))
                         : QString());
    }
    return reportPage(MarkReportsText::tr("Marks"), body + u"</table>"_s);
}

QByteArray markAsHtml(const Submission& submission, const Mark& mark)
{
    QStringList lines = mark.messages.split(u'\n');
    std::ranges::transform(lines, lines.begin(), asHtml);
    return reportPage(submission.student, u"<h2>%1</h2>\n<p>%2<small>%3</small></p>\n<pre>%4</pre>"_s.arg(
                                              asHtml(verdictTitle(mark.verdict)), asHtml(mark.reason),
                                              asHtml(mark.program), lines.join(u'\n')));
}

} // namespace rlab
