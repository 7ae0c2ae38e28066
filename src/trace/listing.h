#pragma once

#include <QStringList>

namespace rlab {

/// The code shown beside a run. Lines are numbered from 1.
struct Listing {
    /// Shown as a comment above line 1, so that translating it moves no line number.
    QString promise;
    QStringList lines;
    /// The lines that were changed in order to break it.
    QList<int> brokenLines{};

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
