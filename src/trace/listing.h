#pragma once

#include <QStringList>

namespace rlab {

/// The code shown beside a run. Lines are numbered from 1.
struct Listing {
    struct File {
        QString name;
        int firstLine = 1;
        int lines = 0;
    };

    /// Shown as a comment above line 1, so that translating it moves no line number.
    QString promise;
    QStringList lines;
    /// The lines that were changed in order to break it, or that do not compile.
    QList<int> brokenLines{};
    /// Where each of a user's files lies among the lines. Our own listings have none.
    QList<File> files{};

    /// As the user's editor counts it, or 0 for a line between two files.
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

    void rewrite(int line, const QString& text)
    {
        lines[line - 1] = text;
        brokenLines << line;
    }

    /// Turns the lines from `first` to `last` into comments.
    void switchOff(int first, int last)
    {
        for (int line = first; line <= last; ++line)
            rewrite(line, QStringView(u"//").toString() + lines[line - 1].sliced(1));
    }

    /// Whether the statement on `line` carries on in the next.
    bool carriesOn(int line) const { return lines[line - 1].endsWith(u',') || lines[line - 1].endsWith(u'('); }

    int lastLineOfStatement(int line) const
    {
        while (line >= 1 && line < lines.size() && carriesOn(line))
            ++line;
        return line;
    }

    int firstLineOfStatement(int line) const
    {
        while (line > 1 && carriesOn(line - 1))
            --line;
        return line;
    }
};

} // namespace rlab
