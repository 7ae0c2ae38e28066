#include "lessons/maze/files/maze_reader.h"

#include "lessons/maze/files/text_sheets.h"
#include "trace/refusal.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextStream>

namespace rlab {
namespace {

/// Holds the largest maze as UTF-16, in the widest kind of thin walls.
constexpr qint64 largestFileMiB = 20;

MazeSheet sheetOfPicture(QImageReader& reader)
{
    requireAllowedSize(reader.size().height(), reader.size().width());
    const QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (picture.isNull())
        throw Refusal(QObject::tr("The picture is damaged (%1). Save it again.").arg(reader.errorString()));
    requireAllowedSize(picture.height(), picture.width());

    MazeSheet sheet;
    sheet.isPicture = true;
    for (int y = 0; y < picture.height(); ++y) {
        QString row;
        for (int x = 0; x < picture.width(); ++x)
            row += qGray(picture.pixel(x, y)) < 128 && qAlpha(picture.pixel(x, y)) >= 128 ? u'#' : u'.';
        sheet.rows << row;
    }
    return sheet;
}

/// Whether most of its first lines have a word in them, as those of a program, a letter or a table do.
bool isMadeOfWords(const QString& text)
{
    // Three different small letters in a row, or two Chinese characters. A maze repeats the few that it has.
    static const QRegularExpression word(
        QStringLiteral(R"((\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}|(\p{Lo})(?!\3)\p{Lo})"));
    static const QRegularExpression lineEnd(QStringLiteral(R"([\r\n]+)"));
    QStringList lines = text.left(1 << 16).split(lineEnd);
    lines.removeIf([](const QString& line) { return line.trimmed().size() < 3; });
    return 5 * lines.filter(word).size() > 3 * lines.size();
}

} // namespace

Maze parseMaze(const QString& text, const MazeHints& hints)
{
    try {
        return mazeOfSheet(sheetOfText(text, hints.walls), hints);
    } catch (const Refusal&) {
        // Whatever was wrong with it as a maze would only mislead.
        if (hints.walls.isEmpty() && (text.left(1 << 16).contains(u'\0') || isMadeOfWords(text)))
            throw Refusal(
                QObject::tr("This is no maze. A maze is a grid of characters in plain text, such as # for "
                            "walls, . for floor and S for the start."))
                .with(WrongKindOfFile());
        throw;
    }
}

Maze decodeMaze(const QByteArray& bytes, const MazeHints& hints)
{
    // Qt knows picture formats that are text too, so only these are asked for.
    for (const char* format : {"png", "gif", "bmp", "jpeg"}) {
        if (!bytes.contains('\0'))
            break;
        QBuffer buffer;
        buffer.setData(bytes);
        QImageReader reader(&buffer, format);
        reader.setAutoDetectImageFormat(false);
        if (reader.canRead())
            return mazeOfSheet(sheetOfPicture(reader), hints);
    }
    return parseMaze(QTextStream(bytes).readAll(), hints);
}

Maze readMazeFile(const QString& path, const MazeHints& hints)
{
    try {
        if (QFileInfo(path).isDir())
            throw Refusal(QObject::tr("This is a folder. Name a maze file."));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Refusal(QObject::tr("It cannot be opened (%1). Check the name.").arg(file.errorString()));
        constexpr qint64 limit = largestFileMiB << 20U;
        const QByteArray bytes = file.read(limit + 1);
        if (bytes.size() > limit)
            throw Refusal(
                QObject::tr("It is larger than any maze file, which is at most %1 MiB.").arg(largestFileMiB));
        return decodeMaze(bytes, hints);
    } catch (const Refusal& refusal) {
        throw Refusal(QObject::tr("%1: %2").arg(QDir::toNativeSeparators(path), refusal.message()),
                      refusal.option())
            .with(refusal.details());
    }
}

} // namespace rlab
