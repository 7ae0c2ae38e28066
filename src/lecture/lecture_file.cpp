#include "lecture/lecture_file.h"

#include "core/input_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QResource>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct LectureFileText {
    Q_DECLARE_TR_FUNCTIONS(LectureFileText)
};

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

/// Long option values that several stops share. Each is stored once, under a name.
class Attachments {
public:
    explicit Attachments(const Lecture& lecture)
    {
        constexpr int shortest = 1000;
        QStringList met;
        for (const Stop& stop : lecture.stops) {
            for (const QString& value : stop.options) {
                if (value.size() < shortest || m_values.contains(value))
                    continue;
                (met.contains(value) ? m_values : met) << value;
            }
        }
    }

    /// Returns what a stop stores for `value`: a reference to its attachment, or the value itself.
    QJsonValue jsonValueFor(const QString& value) const
    {
        const qsizetype index = m_values.indexOf(value);
        return index < 0 ? QJsonValue(value) : QJsonObject{{u"attachment"_s, QString::number(index + 1)}};
    }

    QJsonObject asJson() const
    {
        QJsonObject json;
        for (const QString& value : m_values)
            json.insert(QString::number(json.size() + 1), value);
        return json;
    }

private:
    QStringList m_values;
};

QJsonObject questionAsJson(const StopQuestion& question)
{
    if (question.topic)
        return {{u"topic"_s, Question::topicNames()[static_cast<int>(*question.topic)]}};
    return {{u"text"_s, question.text},
            {u"choices"_s, QJsonArray::fromStringList(question.choices)},
            {u"answer"_s, QString(Question::letterOf(question.answer))},
            {u"why"_s, question.why}};
}

/// The oldest version of the format that can hold the stop.
int versionFor(const Stop& stop)
{
    int version = stop.question ? 3 : 1;
    for (const OptionSpec& spec : stop.lesson->optionSpecsWith(stop.options))
        version = std::max(version, stop.options.contains(spec.name) ? spec.lectureVersion : 1);
    return version;
}

QJsonObject stopAsJson(const Stop& stop, const Attachments& attachments)
{
    QJsonObject options;
    for (const OptionSpec& spec : stop.lesson->optionSpecsWith(stop.options)) {
        if (stop.options.contains(spec.name) && spec.isRepeatable)
            options.insert(spec.name,
                           QJsonArray::fromStringList(OptionReader({}, stop.options).list(spec.name)));
        else if (stop.options.contains(spec.name))
            options.insert(spec.name, spec.valueName.isEmpty()
                                          ? QJsonValue(true)
                                          : attachments.jsonValueFor(stop.options[spec.name]));
    }
    QJsonObject json{{u"title"_s, stop.title},
                     {u"note"_s, stop.note},
                     {u"lesson"_s, stop.lesson->id()},
                     {u"options"_s, options},
                     {u"first"_s, stop.first.text()},
                     {u"last"_s, stop.last.text()},
                     {u"stepBy"_s, stepSizeNames()[static_cast<int>(stop.stride.size)]},
                     {u"panes"_s, asNames(stop.view.panes, paneNames())},
                     {u"hidden"_s, asNames(stop.view.hidden, hiddenElementNames())}};
    if (stop.stride.detail != Stride::fullDetail)
        json.insert(u"detail"_s, stop.stride.detail);
    if (stop.question)
        json.insert(u"question"_s, questionAsJson(*stop.question));
    return json;
}

/// The fields of one JSON object. A field that is left out, or null, has its default.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    Fields(const QJsonValue& value, const QStringList& allowed) : m_object(value.toObject())
    {
        if (!value.isObject() && !value.isUndefined() && !value.isNull())
            throw InputError(tr("Fields in { } are expected, among: %1.").arg(allowed.join(u", "_s)));
        for (const QString& name : m_object.keys())
            indexOf(name, allowed);
    }

    static int indexOf(const QString& name, const QStringList& allowed)
    {
        if (!allowed.contains(name))
            throw InputError(tr("%1 is not known. Give one of: %2.").arg(quoted(name), allowed.join(u", "_s)));
        return static_cast<int>(allowed.indexOf(name));
    }

    QJsonValue operator[](const QString& name) const { return m_object[name]; }
    bool has(const QString& name) const { return m_object.contains(name) && !m_object[name].isNull(); }

    /// A number is accepted too, and converted to text.
    QString text(const QString& name, const QString& fallback = {}) const
    {
        if (has(name) && !m_object[name].isString() && !m_object[name].isDouble())
            throw InputError(tr("%1 must be a text in quotation marks.").arg(quoted(name)));
        return has(name) ? m_object[name].toVariant().toString() : fallback;
    }

    bool flag(const QString& name) const
    {
        if (has(name) && !m_object[name].isBool())
            throw InputError(tr("%1 must be true or false.").arg(quoted(name)));
        return m_object[name].toBool();
    }

    QJsonArray list(const QString& name) const
    {
        if (has(name) && !m_object[name].isArray())
            throw InputError(tr("%1 must be a list in [ ].").arg(quoted(name)));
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

using AttachmentsByName = QMap<QString, QString>;

QString readOptionValue(const Fields& options, const QString& name, const AttachmentsByName& attachments)
{
    if (!options[name].isObject() || attachments.isEmpty())
        return options.text(name);
    const QString attachment = Fields(options[name], {u"attachment"_s}).text(u"attachment"_s);
    Fields::indexOf(attachment, attachments.keys());
    return attachments[attachment];
}

AttachmentsByName readAttachments(const QJsonValue& json)
{
    const QStringList names = json.toObject().keys();
    if (names.size() > Lecture::maxStops || (!json.isObject() && !json.isUndefined() && !json.isNull()))
        throw InputError(LectureFileText::tr("Its %1 is missing or damaged.").arg(quoted(u"attachments"_s)));
    const Fields fields(json, names);
    AttachmentsByName attachments;
    for (const QString& name : names)
        attachments.insert(name, fields.text(name));
    return attachments;
}

Options readStopOptions(const QJsonValue& json, const Lesson& lesson, const AttachmentsByName& attachments)
{
    Options texts;
    for (const QString& name : json.toObject().keys())
        texts.insert(name, json[name].toString());
    // A lecture may come from anyone, so it must not make the program open other files.
    QList<OptionSpec> specs = lesson.optionSpecsWith(texts);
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
            options.insert(spec.name, spec.valueName.isEmpty()
                                          ? QString()
                                          : readOptionValue(fields, spec.name, attachments));
    }
    return options;
}

View readView(const Fields& fields)
{
    using enum PaneKind;
    View view{{Code, Stack, Tree, Counters}, fields.choices<HiddenElement>(u"hidden"_s, hiddenElementNames())};
    if (fields.has(u"panes"_s))
        view.panes = fields.choices<PaneKind>(u"panes"_s, paneNames());
    view.panes.insert(Stage);
    if (view.panes.count(Stack) + view.panes.count(Output) + view.panes.count(Growth) > 1)
        throw InputError(
            LectureFileText::tr("The stack, output and growth panes share one place. Keep only one."));
    return view;
}

StopQuestion readQuestion(const QJsonValue& json)
{
    if (json.toObject().contains(u"topic")) {
        const QString topic = Fields(json, {u"topic"_s}).text(u"topic"_s).trimmed().toLower();
        return {static_cast<Question::Topic>(Fields::indexOf(topic, Question::topicNames()))};
    }
    const Fields fields(json, u"topic text choices answer why"_s.split(u' '));
    const QString letter = fields.text(u"answer"_s).trimmed().toUpper();
    StopQuestion question{std::nullopt, fields.text(u"text"_s),
                          QVariant(fields.list(u"choices"_s).toVariantList()).toStringList(),
                          letter.size() == 1 ? letter.front().unicode() - u'A' : -1, fields.text(u"why"_s)};
    question.requireValid();
    return question;
}

Stop readStop(const QJsonValue& json, const LessonFinder& findLesson, const AttachmentsByName& attachments)
{
    const Fields fields(
        json, u"title note lesson options first last stepBy detail panes hidden question"_s.split(u' '));
    Stop stop;
    stop.title = fields.text(u"title"_s);
    stop.note = fields.text(u"note"_s);
    stop.lesson = findLesson(fields.text(u"lesson"_s).trimmed().toLower());
    if (!stop.lesson)
        throw InputError(LectureFileText::tr("There is no lesson %1. See recursion-lab --help for their names.")
                             .arg(quoted(fields.text(u"lesson"_s))));
    stop.options = readStopOptions(fields[u"options"_s], *stop.lesson, attachments);
    stop.first = parseStablePosition(fields.text(u"first"_s, u"start"_s));
    stop.last = parseStablePosition(fields.text(u"last"_s, u"end"_s));
    stop.stride.size = static_cast<StepSize>(
        Fields::indexOf(fields.text(u"stepBy"_s, u"line"_s).trimmed().toLower(), stepSizeNames()));
    if (fields.has(u"detail"_s)) {
        stop.stride.detail = fields.text(u"detail"_s).toInt();
        if (stop.stride.detail < 1 || stop.stride.detail > Stride::deepestDetail)
            throw InputError(LectureFileText::tr("%1 must be a depth from 1 to %2.")
                                 .arg(quoted(u"detail"_s))
                                 .arg(Stride::deepestDetail));
    }
    stop.view = readView(fields);
    if (fields.has(u"question"_s))
        stop.question = readQuestion(fields[u"question"_s]);
    return stop;
}

QJsonObject parseJson(const QByteArray& bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decode(bytes)).toUtf8();
    if (decode.hasError())
        throw InputError(LectureFileText::tr("It is not UTF-8 text. If it is a lecture, save it as UTF-8."));
    if (text.trimmed().isEmpty())
        throw InputError(LectureFileText::tr("It is empty. Get the lecture again."));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw InputError(
            LectureFileText::tr("It is damaged at line %1 (%2). Fix that line, or get the lecture again.")
                .arg(text.left(error.offset).count('\n') + 1)
                .arg(error.errorString()));
    }
    return document.object();
}

} // namespace

bool isLectureName(const QString& path)
{
    return QFileInfo(path).completeSuffix().split(u'.').contains(u"rlab"_s, Qt::CaseInsensitive);
}

QJsonObject lectureAsJson(const Lecture& lecture)
{
    const Attachments attachments(lecture);
    QJsonArray stops;
    const QJsonObject attached = attachments.asJson();
    int version = attached.isEmpty() ? 1 : 2;
    for (const Stop& stop : lecture.stops) {
        stops << stopAsJson(stop, attachments);
        version = std::max(version, versionFor(stop));
    }
    QJsonObject json{
        {u"format"_s, formatName()}, {u"version"_s, version}, {u"title"_s, lecture.title}, {u"stops"_s, stops}};
    if (!attached.isEmpty())
        json.insert(u"attachments"_s, attached);
    return json;
}

Lecture lectureFromJson(const QJsonObject& json, const LessonFinder& findLesson)
{
    if (json[u"format"] != formatName())
        throw InputError(LectureFileText::tr("It is not a lecture: its %1 is not %2.")
                             .arg(quoted(u"format"_s), quoted(formatName())));
    const double version = json[u"version"].toVariant().toDouble();
    if (version > lectureFormatVersion) {
        throw InputError(
            LectureFileText::tr("It was saved by a newer Recursion Lab, in format %1, and this one reads up "
                                "to format %2. Update the program to open it.")
                .arg(version)
                .arg(lectureFormatVersion));
    }
    if (version != 1 && version != 2 && version != 3)
        throw InputError(LectureFileText::tr("Its %1 is missing or damaged.").arg(quoted(u"version"_s)));

    const Fields fields(
        json, (version == 1 ? u"format version title stops"_s : u"format version title stops attachments"_s)
                  .split(u' '));
    const AttachmentsByName attachments = readAttachments(fields[u"attachments"_s]);
    const QJsonArray stops = fields.list(u"stops"_s);
    if (stops.size() > Lecture::maxStops)
        throw InputError(LectureFileText::tr("A lecture may have at most %1 stops. Split it in two.")
                             .arg(Lecture::maxStops));
    Lecture lecture{fields.text(u"title"_s), {}};
    for (const QJsonValueConstRef stop : stops) {
        try {
            lecture.stops << readStop(stop, findLesson, attachments);
        } catch (const InputError& error) {
            throw InputError(
                aboutStop(lecture.stops.size(), stop.toObject()[u"title"].toString(), error.message()));
        }
    }
    lecture.shareEqualOptions();
    return lecture;
}

Lecture decodeLecture(const QByteArray& bytes, const LessonFinder& findLesson)
{
    return lectureFromJson(parseJson(bytes), findLesson);
}

bool isNewerLecture(const QByteArray& bytes)
{
    try {
        const QJsonObject json = parseJson(bytes);
        return json[u"format"] == formatName() &&
               json[u"version"].toVariant().toDouble() > lectureFormatVersion;
    } catch (const InputError&) {
        return false;
    }
}

Position parseStablePosition(const QString& text)
{
    Position position = Position::parse(text);
    if (position.kind == Position::Kind::Step)
        throw InputError(
            LectureFileText::tr(
                "%1 could mean another step if the code changes. Give call:K, move:K, return:K or output:K.")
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
        if (stop.question) {
            translate(stop.question->text);
            translate(stop.question->why);
        }
    }
    return shipped;
}

QStringList shippedLectures()
{
    return {u":/lectures/say-what-it-does-first.rlab"_s, u":/lectures/two-patterns.rlab"_s,
            u":/lectures/five-programs.rlab"_s};
}

} // namespace rlab
