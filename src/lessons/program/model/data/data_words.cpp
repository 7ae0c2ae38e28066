#include "lessons/program/model/data/data_words.h"

#include "lessons/program/model/data/data_picture.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class DataWords {
    Q_DECLARE_TR_FUNCTIONS(DataWords)

public:
    static QStringList sentencesAbout(const Figure& figure)
    {
        if (figure.form == DataForm::List || figure.form == DataForm::Tree)
            return aboutNodes(figure);
        QStringList sentences;
        const QRect& window = figure.window;
        for (int row = 0; row < window.height(); ++row) {
            QStringList texts;
            for (const PictureCell& cell : figure.cells.mid(qsizetype{row} * window.width(), window.width()))
                texts << (cell.isUnset ? tr("not set") : cell.text);
            texts.removeAll(QString());
            const QString name = figure.form == DataForm::Grid
                                     ? tr("Row %1 of %2").arg(QString::number(window.top() + row), figure.name)
                                     : figure.name;
            const QString list = texts.isEmpty() ? tr("nothing") : texts.join(u", "_s);
            sentences
                << (window.width() < figure.columns
                        ? tr("%1 holds, from index %2: %3.").arg(name, QString::number(window.left()), list)
                        : tr("%1 holds: %2.").arg(name, list));
        }
        for (const PictureBracket& bracket : figure.brackets.mid(0, 1))
            sentences << (bracket.last < bracket.first ? tr("%1 has an empty range.").arg(bracket.label)
                                                       : tr("%1 works on %2 to %3.")
                                                             .arg(bracket.label, QString::number(bracket.first),
                                                                  QString::number(bracket.last)));
        for (const PictureMarker& marker : figure.markers) {
            if (figure.form != DataForm::Grid)
                sentences << tr("%1 points at index %2.").arg(marker.label, QString::number(marker.column));
            else if (marker.isRunning)
                sentences << tr("The call is at row %1, column %2.").arg(marker.row).arg(marker.column);
        }
        return sentences;
    }

private:
    static QStringList aboutNodes(const Figure& figure)
    {
        QList<QStringList> targets(figure.nodes.size());
        for (const PictureEdge& edge : figure.edges)
            targets[edge.from] << figure.nodes[edge.to].cell.text;
        QStringList sentences;
        for (qsizetype index = 0; index < figure.nodes.size(); ++index) {
            const PictureNode& node = figure.nodes[index];
            if (!node.names.isEmpty())
                sentences << tr("%1 points at node %2.").arg(node.names, node.cell.text);
            if (!targets[index].isEmpty())
                sentences << tr("Node %1 leads to %2.").arg(node.cell.text, targets[index].join(u", "_s));
        }
        return sentences;
    }
};

} // namespace

QString dataInWords(const ProgramSnapshot& snapshot)
{
    QStringList sentences;
    for (const Figure& figure :
         DataPicture::of(snapshot, {.rowCells = 24, .bars = 0, .gridRows = 9, .gridColumns = 9, .nodes = 24})
             .figures)
        sentences << DataWords::sentencesAbout(figure);
    return sentences.isEmpty() ? DataWords::tr("There is no data to show.") : sentences.join(u' ');
}

} // namespace rlab
