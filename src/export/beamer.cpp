#include "export/beamer.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct BeamerText {
    Q_DECLARE_TR_FUNCTIONS(BeamerText)
};

} // namespace

QString beamerLines(const Storyboard& board)
{
    const ExportRequest& request = board.request;
    if (request.format != Format::Pdf && request.format != Format::Png)
        return {};

    // Any other character could be taken for a command, and LaTeX has no escape that works in file names.
    static const QRegularExpression safeFileName(uR"(^[\p{L}\p{N}_.+()-]+( [\p{L}\p{N}_.+()-]+)*\z)"_s);
    const QFileInfo file(request.path);
    if (!safeFileName.match(file.fileName()).hasMatch())
        return u"% "_s +
               BeamerText::tr(
                   "LaTeX cannot use this file name. Use only letters, digits, single spaces and _ . + ( ) -");

    const QString fit = uR"(width=\textwidth,height=.85\textheight,keepaspectratio)"_s;
    if (request.isStill)
        return u"\\begin{frame}\n  \\centering\\includegraphics[%1]{%2}\n\\end{frame}"_s.arg(fit,
                                                                                             file.fileName());

    const QString picture =
        request.isSeries()
            ? uR"(\includegraphics<+>[%1]{%2-\n.%3})"_s.arg(fit, file.completeBaseName(), file.suffix())
            : uR"(\includegraphics<+>[page=\n,%1]{%2})"_s.arg(fit, file.fileName());
    const int first = request.isSeries() ? 0 : 1;
    return u"% "_s + BeamerText::tr("In the preamble:") + u" \\usepackage{pgffor}\n"_s +
           u"\\begin{frame}\n  \\centering\\foreach \\n in {%1,...,%2}{%\n    "_s.arg(first).arg(
               first + board.shots.size() - 1) +
           picture + u"}\n\\end{frame}"_s;
}

} // namespace rlab
