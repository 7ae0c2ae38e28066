#include "lecture/lecture_file.h"

#include "files/whole_file.h"
#include "trace/refusal.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QResource>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString formatName()
{
    return u"recursion-lab lecture"_s;
}

template <class Enum>
QJsonArray asNames(const std::set<Enum>& values, const QStringList& names)
{
    QJsonArray array;
    for (const Enum value : values)
        array << names[static_cast<int>(value)];
    return array;
}

QJsonObject stopAsJson(const Stop& stop)
{
    QJsonObject options;
    for (const OptionSpec& spec : stop.lesson->optionSpecs()) {
        if (stop.options.contains(spec.name) && spec.isRepeatable)
            options.insert(spec.name,
                           QJsonArray::fromStringList(OptionReader({}, stop.options).list(spec.name)));
        else if (stop.options.contains(spec.name))
            options.insert(spec.name, spec.valueName.isEmpty() ? QJsonValue(true) : stop.options[spec.name]);
    }
    QJsonObject json{{u"title"_s, stop.title},
                     {u"note"_s, stop.note},
                     {u"lesson"_s, stop.lesson->id()},
                     {u"options"_s, options},
                     {u"first"_s, stop.first.text()},
                     {u"last"_s, stop.last.text()},
                     {u"stepBy"_s, stepSizeNames()[static_cast<int>(stop.stride.size)]},
                     {u"panes"_s, asNames(stop.view.panes, paneNames())},
                     {u"hidden"_s, asNames(stop.view.hidden, secretNames())}};
    if (stop.stride.detail != Stride::fullDetail)
        json.insert(u"detail"_s, stop.stride.detail);
    return json;
}

/// The fields of one JSON object. A field that is left out, or null, has its default.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    Fields(const QJsonValue& value, const QStringList& allowed) : m_object(value.toObject())
    {
        if (!value.isObject() && !value.isUndefined() && !value.isNull())
            throw Refusal(tr("Fields in { } are expected, among: %1.").arg(allowed.join(u", "_s)));
        for (const QString& name : m_object.keys())
            indexOf(name, allowed);
    }

    static int indexOf(const QString& name, const QStringList& allowed)
    {
        if (!allowed.contains(name))
            throw Refusal(tr("%1 is not known. Give one of: %2.").arg(quoted(name), allowed.join(u", "_s)));
        return static_cast<int>(allowed.indexOf(name));
    }

    QJsonValue operator[](const QString& name) const { return m_object[name]; }
    bool has(const QString& name) const { return m_object.contains(name) && !m_object[name].isNull(); }

    /// A number is taken for its digits.
    QString text(const QString& name, const QString& fallback = {}) const
    {
        if (has(name) && !m_object[name].isString() && !m_object[name].isDouble())
            throw Refusal(tr("%1 must be a text in quotation marks.").arg(quoted(name)));
        return has(name) ? m_object[name].toVariant().toString() : fallback;
    }

    bool flag(const QString& name) const
    {
        if (has(name) && !m_object[name].isBool())
            throw Refusal(tr("%1 must be true or false.").arg(quoted(name)));
        return m_object[name].toBool();
    }

    QJsonArray list(const QString& name) const
    {
        if (has(name) && !m_object[name].isArray())
            throw Refusal(tr("%1 must be a list in [ ].").arg(quoted(name)));
        return m_object[name].toArray();
    }

    template <class Enum>
    std::set<Enum> choices(const QString& name, const QStringList& allowed) const
    {
        std::set<Enum> chosen;
        for (const QJsonValueConstRef value : list(name))
            chosen.insert(
                static_cast<Enum>(indexOf(value.toVariant().toString().trimmed().toLower(), allowed)));
        return chosen;
    }

private:
    QJsonObject m_object;
};

Options readStopOptions(const QJsonValue& json, const Lesson& lesson)
{
    // A lecture may come from anyone, so it must not make the program open other files.
    QList<OptionSpec> specs = lesson.optionSpecs();
    specs.removeIf([](const OptionSpec& spec) { return spec.isPath; });
    QStringList names;
    for (const OptionSpec& spec : std::as_const(specs))
        names << spec.name;

    const Fields fields(json, names);
    Options options;
    for (const OptionSpec& spec : std::as_const(specs)) {
        if (spec.isRepeatable)
            options =
                withList(options, spec.name, QVariant(fields.list(spec.name).toVariantList()).toStringList());
        else if (spec.valueName.isEmpty() ? fields.flag(spec.name) : fields.has(spec.name))
            options.insert(spec.name, spec.valueName.isEmpty() ? QString() : fields.text(spec.name));
    }
    return options;
}

View readView(const Fields& fields)
{
    using enum PaneKind;
    View view{{Code, Stack, Tree, Counters}, fields.choices<Secret>(u"hidden"_s, secretNames())};
    if (fields.has(u"panes"_s))
        view.panes = fields.choices<PaneKind>(u"panes"_s, paneNames());
    view.panes.insert(Stage);
    if (view.panes.count(Stack) + view.panes.count(Output) + view.panes.count(Growth) > 1)
        throw Refusal(QObject::tr("The panes stack, output and growth share one place. Keep one of them."));
    return view;
}

Stop readStop(const QJsonValue& json, const LessonFinder& findLesson)
{
    const Fields fields(json, u"title note lesson options first last stepBy detail panes hidden"_s.split(u' '));
    Stop stop;
    stop.title = fields.text(u"title"_s);
    stop.note = fields.text(u"note"_s);
    stop.lesson = findLesson(fields.text(u"lesson"_s).trimmed().toLower());
    if (!stop.lesson)
        throw Refusal(QObject::tr("There is no lesson %1. See recursion-lab --help for their names.")
                          .arg(quoted(fields.text(u"lesson"_s))));
    stop.options = readStopOptions(fields[u"options"_s], *stop.lesson);
    stop.first = parseLastingPosition(fields.text(u"first"_s, u"start"_s));
    stop.last = parseLastingPosition(fields.text(u"last"_s, u"end"_s));
    stop.stride.size = static_cast<StepSize>(
        Fields::indexOf(fields.text(u"stepBy"_s, u"line"_s).trimmed().toLower(), stepSizeNames()));
    if (fields.has(u"detail"_s)) {
        stop.stride.detail = fields.text(u"detail"_s).toInt();
        if (stop.stride.detail < 1 || stop.stride.detail > Stride::deepestDetail)
            throw Refusal(QObject::tr("%1 must be a depth from 1 to %2.")
                              .arg(quoted(u"detail"_s))
                              .arg(Stride::deepestDetail));
    }
    stop.view = readView(fields);
    return stop;
}

} // namespace

bool isLectureName(const QString& path)
{
    return QFileInfo(path).completeSuffix().split(u'.').contains(u"rlab"_s, Qt::CaseInsensitive);
}

QJsonObject lectureAsJson(const Lecture& lecture)
{
    QJsonArray stops;
    for (const Stop& stop : lecture.stops)
        stops << stopAsJson(stop);
    return {{u"format"_s, formatName()},
            {u"version"_s, lectureFormatVersion},
            {u"title"_s, lecture.title},
            {u"stops"_s, stops}};
}

Lecture lectureFromJson(const QJsonObject& json, const LessonFinder& findLesson)
{
    if (json[u"format"] != formatName())
        throw Refusal(QObject::tr("It is not a lecture: its %1 is not %2.")
                          .arg(quoted(u"format"_s), quoted(formatName())));
    const double version = json[u"version"].toVariant().toDouble();
    if (version > lectureFormatVersion) {
        throw Refusal(QObject::tr("It was saved by a newer Recursion Lab, in format %1, and this one reads up "
                                  "to format %2. Update the program to open it.")
                          .arg(version)
                          .arg(lectureFormatVersion));
    }
    if (version != lectureFormatVersion)
        throw Refusal(QObject::tr("Its %1 is missing or damaged.").arg(quoted(u"version"_s)));

    const Fields fields(json, u"format version title stops"_s.split(u' '));
    const QJsonArray stops = fields.list(u"stops"_s);
    if (stops.size() > Lecture::mostStops)
        throw Refusal(
            QObject::tr("A lecture may have at most %1 stops. Split it in two.").arg(Lecture::mostStops));
    Lecture lecture{fields.text(u"title"_s), {}};
    for (const QJsonValueConstRef stop : stops) {
        try {
            lecture.stops << readStop(stop, findLesson);
        } catch (const Refusal& refusal) {
            throw Refusal(
                aboutStop(lecture.stops.size(), stop.toObject()[u"title"].toString(), refusal.message()));
        }
    }
    return lecture;
}

Lecture decodeLecture(const QByteArray& bytes, const LessonFinder& findLesson)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decode(bytes)).toUtf8();
    if (decode.hasError())
        throw Refusal(QObject::tr("It is not UTF-8 text. If it is a lecture, save it as UTF-8."));
    if (text.trimmed().isEmpty())
        throw Refusal(QObject::tr("It is empty. Get the lecture again."));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Refusal(QObject::tr("It is damaged at line %1 (%2). Mend that line, or get the lecture again.")
                          .arg(text.left(error.offset).count('\n') + 1)
                          .arg(error.errorString()));
    }
    return lectureFromJson(document.object(), findLesson);
}

Lecture readLectureFile(const QString& path, const LessonFinder& findLesson, const std::stop_token& cancel)
{
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Refusal(QObject::tr("It cannot be opened (%1). Check the name.").arg(file.errorString()));
        constexpr qint64 limit = largestLectureMiB << 20U;
        const QByteArray bytes = file.read(limit + 1);
        if (bytes.size() > limit)
            throw Refusal(
                QObject::tr("It is larger than any lecture, which is at most %1 MiB.").arg(largestLectureMiB));
        Lecture lecture = shippedLectures().contains(path) ? shippedLecture(path, findLesson)
                                                           : decodeLecture(bytes, findLesson);
        forEachSpan(lecture, cancel, [](const Stop&, const StopSpan&) {});
        return lecture;
    } catch (const Refusal& refusal) {
        throw Refusal(QObject::tr("%1: %2").arg(QDir::toNativeSeparators(path), refusal.message()));
    }
}

QString writeLectureFile(const QString& path, const Lecture& lecture)
{
    const QByteArray bytes = QJsonDocument(lectureAsJson(lecture)).toJson();
    if (bytes.size() > largestLectureMiB << 20U)
        return QObject::tr("a lecture may take at most %1 MiB, so remove a stop with a large maze")
            .arg(largestLectureMiB);
    return WholeFile::save(path, bytes);
}

Position parseLastingPosition(const QString& text)
{
    Position position = Position::parse(text);
    if (position.kind == Position::Kind::Step)
        throw Refusal(QObject::tr("%1 would change its meaning along with the listing. Give call:K, move:K, "
                                  "return:K or output:K.")
                          .arg(quoted(text)));
    return position;
}

Lecture shippedLecture(const QString& path, const LessonFinder& findLesson)
{
    Lecture shipped = decodeLecture(QResource(path).uncompressedData(), findLesson);
    const auto translate = [](QString& text) {
        text = QCoreApplication::translate("Lectures", qUtf8Printable(text));
    };
    translate(shipped.title);
    for (Stop& stop : shipped.stops) {
        translate(stop.title);
        translate(stop.note);
    }
    return shipped;
}

QStringList shippedLectures()
{
    return {u":/lectures/say-what-it-does-first.rlab"_s, u":/lectures/two-patterns.rlab"_s};
}

} // namespace rlab
