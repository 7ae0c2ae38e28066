#include "core/input_error.h"
#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/files/maze_writer.h"

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

std::optional<Maze> readOrRefuse(const QByteArray& bytes, const MazeHints& hints)
{
    try {
        return decodeMaze(bytes, hints);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

/// Any bytes are either refused, or are a maze that can be saved and read back the same.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    for (const MazeHints& hints :
         {MazeHints{}, MazeHints{u"1#"_s}, MazeHints{{}, QPoint(1, 0), QPoint(0, 1)}}) {
        const std::optional<Maze> maze = readOrRefuse(bytes, hints);
        if (maze && parseMaze(mazeAsText(*maze)) != *maze)
            qFatal("This maze does not read back the same:\n%s", qUtf8Printable(mazeAsText(*maze)));
    }
    return 0;
}
