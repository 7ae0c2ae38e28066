#include "lessons/maze/model/files/maze_reader.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/text_grid.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextStream>

namespace rlab {
namespace {

struct MazeReaderText {
    Q_DECLARE_TR_FUNCTIONS(MazeReaderText)
};

/// Enough for the largest maze as UTF-16, in the widest kind of thin walls.
constexpr qint64 maxFileMiB = 20;

RawMazeGrid gridFromImage(QImageReader& reader)
{
    requireAllowedSize(reader.size().height(), reader.size().width());
    const QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (picture.isNull())
        throw InputError(
            MazeReaderText::tr("The picture is damaged (%1). Save it again.").arg(reader.errorString()));
    requireAllowedSize(picture.height(), picture.width());

    RawMazeGrid rawGrid;
    rawGrid.isPicture = true;
    for (int y = 0; y < picture.height(); ++y) {
        QString row;
        for (int x = 0; x < picture.width(); ++x)
            row += qGray(picture.pixel(x, y)) < 128 && qAlpha(picture.pixel(x, y)) >= 128 ? u'#' : u'.';
        rawGrid.rows << row;
    }
    return rawGrid;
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
        return mazeFromGrid(gridFromText(text, hints.walls), hints);
    } catch (const InputError&) {
        // If the text is not a maze at all, the detailed error would only mislead.
        if (hints.walls.isEmpty() && (text.left(1 << 16).contains(u'\0') || isMadeOfWords(text)))
            throw InputError(MazeReaderText::tr("This is not a maze. A maze is a grid of characters in plain "
                                                "text, such as # for walls, . for floor and S for the start."))
                .with(WrongKindOfFile());
        throw;
    }
}

Maze decodeMaze(const QByteArray& bytes, const MazeHints& hints)
{
    // Some of Qt's image formats are plain text, so only these binary ones are tried.
    for (const char* format : {"png", "gif", "bmp", "jpeg"}) {
        if (!bytes.contains('\0'))
            break;
        QBuffer buffer;
        buffer.setData(bytes);
        QImageReader reader(&buffer, format);
        reader.setAutoDetectImageFormat(false);
        if (reader.canRead())
            return mazeFromGrid(gridFromImage(reader), hints);
    }
    return parseMaze(QTextStream(bytes).readAll(), hints);
}

Maze readMazeFile(const QString& path, const MazeHints& hints)
{
    try {
        if (QFileInfo(path).isDir())
            throw InputError(MazeReaderText::tr("This is a folder. Name a maze file."));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(
                MazeReaderText::tr("It cannot be opened (%1). Check the name.").arg(file.errorString()));
        constexpr qint64 limit = maxFileMiB << 20U;
        const QByteArray bytes = file.read(limit + 1);
        if (bytes.size() > limit)
            throw InputError(MazeReaderText::tr("It is larger than any maze file, which is at most %1 MiB.")
                                 .arg(maxFileMiB));
        return decodeMaze(bytes, hints);
    } catch (const InputError& error) {
        throw InputError(MazeReaderText::tr("%1: %2").arg(QDir::toNativeSeparators(path), error.message()),
                         error.option())
            .with(error.details());
    }
}

} // namespace rlab
