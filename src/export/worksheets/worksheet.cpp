#include "export/worksheets/worksheet.h"

#include "core/input_error.h"
#include "practice/question_draw.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace rlab {

QList<OptionSpec> Worksheet::optionSpecs()
{
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    return {
        {u"output"_s, tr("File"), u"NAME.pdf"_s, {}, tr("or -o; the answers go to NAME-key.pdf")},
        {u"questions"_s, tr("Questions"), u"N"_s, u"5"_s, tr("on each sheet, 1 to %1").arg(maxQuestions)},
        {u"versions"_s, tr("Versions"), u"N"_s, u"1"_s, tr("different sheets, 1 to %1").arg(maxVersions)},
        {u"first-version"_s, tr("First version"), u"K"_s, u"1"_s,
         tr("a version's number is the seed of its questions")},
        {u"paper"_s, tr("Paper"), u"SIZE"_s, usesLetter ? u"letter"_s : u"a4"_s, tr("a4 or letter")},
        {u"force"_s, {}, {}, {}, tr("replace what exists")},
    };
}

Worksheet Worksheet::parse(const Options& options)
{
    const OptionReader reader(optionSpecs(), options);
    const QString path = reader.text(u"output"_s);
    if (!path.endsWith(u".pdf", Qt::CaseInsensitive))
        throw InputError(tr("Name the file to write, ending in .pdf."), u"output"_s);
    return {
        path,
        reader.integer(u"questions"_s, 1, maxQuestions),
        reader.integer(u"versions"_s, 1, maxVersions),
        reader.integer(u"first-version"_s, 1, lastFirstVersion),
        QPageSize(reader.choice(u"paper"_s, {u"a4"_s, u"letter"_s}) == 0 ? QPageSize::A4 : QPageSize::Letter),
        reader.has(u"force"_s)};
}

QString Worksheet::keyPath() const
{
    return path.chopped(4) + u"-key.pdf"_s;
}

QStringList Worksheet::existingFiles() const
{
    QStringList existing;
    for (const QString& file : {path, keyPath()}) {
        if (QFileInfo::exists(file))
            existing << QDir::toNativeSeparators(file);
    }
    return existing;
}

QList<Question> Worksheet::questionsOf(int version, const Lesson& lesson, const Run& run) const
{
    QList<Question> drawn =
        QuestionDraw{lesson.questionMakers(run), questions, static_cast<std::uint64_t>(version), 0, true}.from(
            run);
    if (drawn.isEmpty())
        throw InputError(tr("This run is too small to ask about. Choose a larger input."));
    if (drawn.size() < questions) {
        throw InputError(
            tr("This run gives only %n different question(s). Ask for fewer, or choose a larger input.",
               nullptr, static_cast<int>(drawn.size())));
    }
    return drawn;
}

} // namespace rlab
