#include "export/export_request.h"

#include "core/input_error.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int shortestSide = 64;

Format readFormat(const OptionReader& options)
{
    const QString path = options.text(u"output"_s);
    const QString endings = u'.' + ExportRequest::suffixes().join(u", ."_s);
    if (path.isEmpty())
        throw InputError(ExportRequest::tr("Name the file to write, ending in one of: %1.").arg(endings),
                         u"output"_s);
    const qsizetype format = ExportRequest::suffixes().indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0)
        throw InputError(
            ExportRequest::tr("%1 is not a file type that can be written. Use one of these endings: %2.")
                .arg(quoted(QFileInfo(path).fileName()), endings),
            u"output"_s);
    return static_cast<Format>(format);
}

QSize readSize(const OptionReader& options)
{
    static const QRegularExpression form(uR"(^\s*(\d+)\s*[x×*]\s*(\d+)\s*$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(options.text(u"size"_s));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < shortestSide ||
        std::max(size.width(), size.height()) > ExportRequest::maxSide) {
        throw InputError(
            ExportRequest::tr(
                "%1 is not allowed. Give a size such as 1280x720, with sides from %2 to %3 pixels.")
                .arg(quoted(options.text(u"size"_s)), QString::number(shortestSide),
                     toGroupedDigits(ExportRequest::maxSide)),
            u"size"_s);
    }
    return size;
}

Panes readPanes(const OptionReader& options)
{
    const QString allowed = paneNames().join(u", "_s);
    Panes panes;
    for (const QString& name : options.text(u"panes"_s).split(u',', Qt::SkipEmptyParts)) {
        const qsizetype pane = paneNames().indexOf(name.trimmed().toLower());
        if (pane < 0)
            throw InputError(
                ExportRequest::tr("There is no pane %1. Choose among: %2.").arg(quoted(name), allowed),
                u"panes"_s);
        panes.insert(static_cast<PaneKind>(pane));
    }
    if (panes.empty())
        throw InputError(ExportRequest::tr("Choose at least one of: %1.").arg(allowed), u"panes"_s);
    return panes;
}

Camera readCamera(const OptionReader& options)
{
    options.rejectTogether(u"follow"_s, {u"zoom"_s, u"centre"_s});
    const QStringList parts = options.text(u"centre"_s).split(u',');
    std::array<bool, 2> areNumbers{};
    const QPointF centre(parts.first().toDouble(areNumbers.data()), parts.last().toDouble(&areNumbers.back()));
    const auto isShare = [](qreal share) { return share >= 0 && share <= 1; };
    if (parts.size() != 2 || !areNumbers.front() || !areNumbers.back() || !isShare(centre.x()) ||
        !isShare(centre.y()))
        throw InputError(ExportRequest::tr("%1 is not allowed. Give two numbers from 0 to 1, such as 0.5,0.25.")
                             .arg(quoted(options.text(u"centre"_s))),
                         u"centre"_s);
    return {options.realWithin(u"zoom"_s, 1, 1e15, ExportRequest::tr("a number that is at least 1")), centre};
}

void readPageOptions(const OptionReader& options, ExportRequest& request)
{
    for (const QString& name : {u"questions"_s, u"notes"_s}) {
        if (options.has(name) && request.format != Format::Html)
            throw InputError(
                ExportRequest::tr("This option is only for a web page. Name a file that ends in .html."), name);
    }
    request.questions = options.integer(u"questions"_s, 0, ExportRequest::maxQuestions);
    request.showsNotes = options.has(u"notes"_s);
}

FrameStyle readStyle(const OptionReader& options)
{
    options.rejectTogether(u"whole-tree"_s, {u"from"_s, u"to"_s, u"by"_s, u"panes"_s});
    const bool wholeTree = options.has(u"whole-tree"_s);
    return {wholeTree && !options.has(u"size"_s) ? QSize() : readSize(options),
            readPanes(options),
            !options.has(u"no-captions"_s),
            static_cast<Theme::Kind>(options.choice(u"theme"_s, Theme::names())),
            options.has(u"transparent"_s),
            wholeTree,
            {},
            readCamera(options),
            options.has(u"follow"_s)};
}

void readPace(const OptionReader& options, ExportRequest& request)
{
    options.rejectTogether(u"duration"_s, {u"seconds-per-step"_s});
    if (options.has(u"seconds-per-step"_s))
        request.secondsPerStep = options.realWithin(u"seconds-per-step"_s, 0.001, 600,
                                                    ExportRequest::tr("a number of seconds from 0.001 to 600"));
    if (options.has(u"duration"_s))
        request.duration = options.realWithin(u"duration"_s, 0.1, 20'000,
                                              ExportRequest::tr("a number of seconds from 0.1 to 20,000"));
    // Browsers slow down a GIF whose frames last less than two hundredths of a second.
    request.framesPerSecond = options.integer(u"fps"_s, 1, request.format == Format::Gif ? 50 : 60);
}

} // namespace

QList<OptionSpec> ExportRequest::optionSpecs()
{
    return {
        {u"output"_s,
         tr("File"),
         u"FILE"_s,
         {},
         tr("or -o; ends in .png, .svg, .pdf, .gif, .mp4, .html, .pptx, or .txt for the output")},
        {u"at"_s, tr("At"), u"POS"_s, {}, tr("one picture, written to FILE itself")},
        {u"from"_s, tr("From"), u"POS"_s, u"start"_s, tr("the first picture")},
        {u"to"_s, tr("To"), u"POS"_s, u"end"_s, tr("the end of the range")},
        {u"by"_s, tr("Step by"), u"SIZE"_s, u"move"_s, tr("move, call or line")},
        {u"detail"_s, tr("Detail"), u"DEPTH"_s, {}, tr("show each deeper call as one step")},
        {u"whole-tree"_s, tr("Whole call tree"), {}, {}, tr("the call tree as one figure")},
        {u"size"_s, tr("Size"), u"WxH"_s, u"1280x720"_s, tr("in pixels")},
        {u"theme"_s, tr("Theme"), u"NAME"_s, u"light"_s, tr("light, dark or contrast")},
        {u"panes"_s, tr("Panes"), u"LIST"_s, u"stage,counters"_s,
         tr("of stage, code, stack, tree, counters, output, growth")},
        {u"no-captions"_s, tr("Captions"), {}, {}, tr("leave the captions out")},
        {u"transparent"_s, tr("Transparent"), {}, {}, tr("no background; not for MP4 or HTML")},
        {u"zoom"_s, tr("Zoom"), u"FACTOR"_s, u"1"_s, tr("enlarges a large maze or a fractal line")},
        {u"centre"_s, tr("Zoom"), u"X,Y"_s, u"0.5,0.5"_s,
         tr("the middle of the zoomed view; 0,0 is the top left")},
        {u"follow"_s, tr("Zoom"), {}, {}, tr("keep a close view on the current call")},
        {u"questions"_s, tr("Questions"), u"N"_s, u"0"_s, tr("HTML: adds up to N of Predict's questions")},
        {u"seconds-per-step"_s,
         tr("Pace"),
         u"S"_s,
         {},
         tr("GIF and MP4; by default, long enough to read the captions")},
        {u"duration"_s, tr("Pace"), u"S"_s, {}, tr("GIF and MP4: the whole film's length")},
        {u"fps"_s, tr("Frames a second"), u"N"_s, u"25"_s, tr("GIF and MP4")},
        {u"force"_s, {}, {}, {}, tr("replace what exists")},
    };
}

QList<OptionSpec> ExportRequest::lectureOptionSpecs()
{
    QList<OptionSpec> specs = optionSpecs();
    specs.removeIf([](const OptionSpec& spec) {
        return spec.name != u"theme" && spec.name != u"questions" && spec.name != u"force";
    });
    specs.prepend({u"output"_s, tr("File"), u"FILE"_s, {}, tr("or -o; ends in .pdf, .html or .pptx")});
    specs.insert(specs.size() - 1, {u"notes"_s, {}, {}, {}, tr("HTML: shows the notes too")});
    return specs;
}

QStringList ExportRequest::suffixes()
{
    return {u"png"_s, u"svg"_s, u"pdf"_s, u"gif"_s, u"mp4"_s, u"html"_s, u"pptx"_s, u"txt"_s};
}

ExportRequest ExportRequest::parse(const Options& options, const Run& run)
{
    const OptionReader reader(optionSpecs(), options);
    ExportRequest request;
    request.path = reader.text(u"output"_s);
    request.format = readFormat(reader);
    request.style = readStyle(reader);
    request.replaces = reader.has(u"force"_s);
    readPace(reader, request);
    readPageOptions(reader, request);

    reader.rejectTogether(u"at"_s, {u"from"_s, u"to"_s});
    request.isStill = reader.has(u"at"_s) || request.style.wholeTree;
    request.to = Position::fromOption(reader, reader.has(u"at"_s) ? u"at"_s : u"to"_s, run);
    request.from = request.isStill ? request.to : Position::fromOption(reader, u"from"_s, run);
    request.stride.size = static_cast<StepSize>(reader.choice(u"by"_s, stepSizeNames()));
    if (reader.has(u"detail"_s))
        request.stride.detail = reader.integer(u"detail"_s, 1, 1'000'000);

    if (request.style.wholeTree && run.isComparison())
        throw InputError(tr("A whole tree shows one run. Export each of the two by itself."), u"whole-tree"_s);
    if (request.style.transparent && request.format == Format::Mp4)
        throw InputError(tr("An MP4 cannot be transparent. Choose another format."), u"transparent"_s);
    if (request.format == Format::Html && (request.style.transparent || request.style.wholeTree))
        throw InputError(tr("A web page cannot have this option. Choose another format."),
                         request.style.transparent ? u"transparent"_s : u"whole-tree"_s);
    if (request.isStill && request.format == Format::Text)
        throw InputError(tr("A text file holds the output of a range, not a picture. Choose another format."),
                         u"output"_s);
    return request;
}

ExportRequest ExportRequest::parseForLecture(const Options& options)
{
    const OptionReader reader(lectureOptionSpecs(), options);
    ExportRequest request;
    request.path = reader.text(u"output"_s);
    request.format = static_cast<Format>(
        std::max<qsizetype>(0, suffixes().indexOf(QFileInfo(request.path).suffix().toLower())));
    if (request.format != Format::Pdf && request.format != Format::Html && request.format != Format::Pptx)
        throw InputError(tr("Name the file to write, ending in .pdf, .html or .pptx."), u"output"_s);
    request.style.size = {1280, 720};
    request.style.theme = static_cast<Theme::Kind>(reader.choice(u"theme"_s, Theme::names()));
    request.replaces = reader.has(u"force"_s);
    readPageOptions(reader, request);
    return request;
}

} // namespace rlab
