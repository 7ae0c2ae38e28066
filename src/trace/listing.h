#pragma once

#include "core/code_language.h"

namespace rlab {

/// A statement of a lesson's algorithm, made from that lesson's own enum. It is the same in any listing of it.
class Statement {
public:
    Statement() = default;
    template <class Enum>
        requires std::is_enum_v<Enum>
    constexpr Statement(Enum statement) : m_id(static_cast<int>(statement))
    {
    }

    int id() const { return m_id; }

private:
    int m_id = 0;
};

/// The code shown beside a run. Lines are numbered from 1.
struct Listing {
    struct File {
        QString name;
        int firstLine = 1;
        int lines = 0;
    };

    struct Function {
        int firstLine = 1;
        int lastLine = 1;
        bool isRecursive = true;
    };

    /// Shown as a comment above line 1, so that translating it moves no line number.
    QString promise;
    QStringList lines;
    /// The lines that were changed in order to break it, or that do not compile.
    QList<int> brokenLines{};
    /// Where each of a user's files lies among the lines. Built-in listings have none.
    QList<File> files{};
    /// The line of each statement, indexed by Statement::id(). Only built-in listings have it.
    QList<int> statementLines{};
    CodeLanguage language = CodeLanguage::Cpp;
    /// The functions that the code pane keeps whole in view.
    QList<Function> functions{};

    struct Line {
        QString text;
        /// The statements that start on this line.
        QList<Statement> statements{};
    };

    /// The lines must be in the listingLanguage().
    static Listing fromLines(const QString& promise, const QList<Line>& lines)
    {
        Listing listing{promise, {}};
        listing.language = listingLanguage();
        for (const Line& line : lines) {
            listing.lines << line.text;
            for (const Statement statement : line.statements) {
                listing.statementLines.resize(
                    std::max<qsizetype>(listing.statementLines.size(), statement.id() + 1));
                listing.statementLines[statement.id()] = static_cast<int>(listing.lines.size());
            }
        }
        listing.addFunction(1, true);
        return listing;
    }

    /// Adds the function whose heading is on `line`. Its end is found from the indentation.
    void addFunction(int line, bool isRecursive);
    /// The innermost function that holds `line`, or null.
    const Function* functionAround(int line) const;
    /// The first line of the comment that stands right above `line`, or `line` itself.
    int startOfCommentAbove(int line) const;

    int lineOf(Statement statement) const
    {
        Q_ASSERT(statementLines.value(statement.id()) > 0);
        return statementLines[statement.id()];
    }

    /// Returns the line's number within its own file, or 0 for a line between two files.
    int numberOf(int line) const
    {
        const File* file = fileOf(line);
        return file ? line - file->firstLine + 1 : (files.isEmpty() ? line : 0);
    }

    /// "7", or outside the first file "7 (ask.cpp)".
    QString lineName(int line) const
    {
        const File* file = fileOf(line);
        const QString number = QString::number(numberOf(line));
        return file && file->firstLine > 1 ? number + u' ' + u'(' + file->name + u')' : number;
    }

    const File* fileOf(int line) const
    {
        const auto file = std::ranges::find_if(files, [line](const File& each) {
            return line >= each.firstLine && line < each.firstLine + each.lines;
        });
        return file == files.end() ? nullptr : &*file;
    }

    void rewrite(Statement statement, const QString& part, const QString& replacement)
    {
        lines[lineOf(statement) - 1].replace(part, replacement);
        brokenLines << lineOf(statement);
    }

    /// Turns the lines from `first` up to, but not including, `next` into comments.
    void commentOut(Statement first, Statement next)
    {
        for (int line = lineOf(first); line < lineOf(next); ++line) {
            lines[line - 1].replace(0, 1, CodeSyntax::of(language).comment);
            brokenLines << line;
        }
    }

    /// Whether the statement on `line` continues on the next line.
    bool continuesOnNextLine(int line) const
    {
        return lines[line - 1].endsWith(u',') || lines[line - 1].endsWith(u'(');
    }

    int lastLineOfStatement(int line) const
    {
        while (line >= 1 && line < lines.size() && continuesOnNextLine(line))
            ++line;
        return line;
    }

    int firstLineOfStatement(int line) const
    {
        while (line > 1 && continuesOnNextLine(line - 1))
            --line;
        return line;
    }
};

} // namespace rlab
