#include "export/web/web_page_task.h"

#include "export/web/page_content.h"

using namespace Qt::StringLiterals;

namespace rlab {

WebPageTask::WebPageTask(const Storyboard& board, const Destination& destination, StageFactory makeStage)
    : m_board(board),
      m_destination(destination),
      m_makeStage(std::move(makeStage)),
      // The page moves shapes in straight lines between these. A long run gets fewer, to stay small.
      m_motionPictures(board.drawings() <= 1500 ? 8 : 4)
{
    for (const Section& section : board.sections)
        m_allQuestions << section.questions;
}

WebPageTask::ScenePtr WebPageTask::makeScene(const Section& section, const RunPtr& run,
                                             bool isForQuestions) const
{
    FrameStyle wide = m_board.request.style;
    wide.panes = section.stop.view.panes;
    wide.hidden.clear();
    wide.question = isForQuestions ? std::nullopt : section.stopQuestion;
    if (isForQuestions) {
        wide.panes = {PaneKind::Stage, PaneKind::Code, PaneKind::Stack};
        wide.captions = true;
        wide.followsCall = true;
    }
    const bool showsCode =
        wide.panes.contains(PaneKind::Code) && !section.pictures.last().hidden.contains(HiddenElement::Code);
    FrameStyle column = wide;
    column.isColumn = true;
    column.size.setWidth(375);
    return std::make_shared<Scene>(Scene{section.stop.lesson, run, {wide, column}, showsCode});
}

QList<ExportTask::Drawing> WebPageTask::prepareNext(const std::stop_token& stop)
{
    constexpr int batch = 16;
    const Section& section = m_board.sections[m_section];
    const qsizetype pictures = section.pictures.size();
    QList<Drawing> drawings;
    for (; m_item < pictures + section.questions.size(); ++m_item) {
        if (drawings.size() == batch)
            return drawings;
        if (m_item == 0 || m_item == pictures) {
            const RunPtr run = m_board.runOf(section, stop);
            if (!run)
                return {};
            m_preparedScene = makeScene(section, run, m_item == pictures);
        }
        drawings << (m_item < pictures ? preparePicture(section, m_item)
                                       : prepareQuestion(section.questions[m_item - pictures]));
    }
    ++m_section;
    m_item = 0;
    return drawings;
}

ExportTask::Drawing WebPageTask::preparePicture(const Section& section, qsizetype index)
{
    const ScenePtr scene = m_preparedScene;
    const Section::Picture& picture = section.pictures[index];
    FrameStyle style = scene->styles.front();
    style.hidden = picture.hidden;
    const RenderState state =
        style.stateOf({scene->run->snapshot(picture.before), scene->run->snapshot(picture.step)});
    QJsonObject fields = frameJson(state);
    fields[u"jumps"] = jumpsJson(*scene->run, section, index);
    return [this, scene, fields, frame = PageFrame::of(state, scene->styles, section.stop.stride.detail)] {
        return [this, encode = record(scene, frame, fields)](const std::stop_token&) { m_frames << encode(); };
    };
}

ExportTask::Drawing WebPageTask::prepareQuestion(const Question& question)
{
    const ScenePtr scene = m_preparedScene;
    const SnapshotPtr asked = scene->run->snapshot(question.step);
    const auto frameOf = [&scene](const RenderState& state) {
        return std::pair{PageFrame::of(state, scene->styles, Stride::fullDetail), frameJson(state)};
    };
    const auto asking = frameOf(
        {.motion = Motion::still(asked), .hidden = Question::hiddenElements(), .prompt = question.prompt});
    const auto showing = frameOf({.motion = {asked, scene->run->snapshot(question.answerStep)},
                                  .hidden = {HiddenElement::Future, HiddenElement::Totals},
                                  .prompt = question.answerCaption});
    const QJsonObject fields =
        questionJson(question, m_questionsPrepared++, static_cast<int>(m_allQuestions.size()));
    return [this, scene, asking, showing, fields] {
        const FrameEncoding encodeAsking = record(scene, asking.first, asking.second);
        const FrameEncoding encodeShowing = record(scene, showing.first, showing.second);
        return [this, fields, encodeAsking, encodeShowing](const std::stop_token&) {
            QJsonObject json = fields;
            json[u"asking"] = encodeAsking();
            json[u"showing"] = encodeShowing();
            m_questions << json;
        };
    };
}

WebPageTask::FrameEncoding WebPageTask::record(const ScenePtr& scene, const PageFrame& frame,
                                               const QJsonObject& fields)
{
    if (std::exchange(m_recordedScene, scene) != scene) {
        m_recorder = std::make_unique<SceneRecorder>([&] { return m_makeStage(*scene->lesson); }, scene->styles,
                                                     *scene->run);
        const QJsonArray listing = scene->showsCode ? listingJson(scene->run->listing()) : QJsonArray();
        if (m_listings.isEmpty() || m_listings.last() != listing)
            m_listings.append(listing);
        m_scenes << QJsonObject{{u"layouts"_s, m_recorder->layouts()},
                                {u"listing"_s, m_listings.size() - 1},
                                {u"hasCaptions"_s, scene->styles.front().captions}};
    }
    return [this, fields, sceneIndex = m_scenes.size() - 1,
            layouts = m_recorder->record(frame, m_motionPictures)] {
        QJsonArray pictures;
        for (const RecordedLayout& layout : layouts)
            pictures << layout.storeIn(m_store);
        if (m_store.bytes() > qint64{maxMegabytes} * 1'000'000)
            throw ExportFailure{
                tr("The page would hold more than %1 MB of pictures. Choose a shorter range, larger "
                   "steps, less detail or fewer panes.")
                    .arg(maxMegabytes)};
        QJsonObject json = fields;
        json[u"scene"] = sceneIndex;
        json[u"pictures"] = pictures;
        return json;
    };
}

QJsonArray WebPageTask::sectionsJson() const
{
    QJsonArray sections;
    qsizetype first = 0;
    for (const Section& section : m_board.sections) {
        const qsizetype end = first + section.pictures.size();
        sections << QJsonObject{
            {u"title"_s, section.stop.title},
            {u"place"_s, tr("%1 of %2").arg(sections.size() + 1).arg(m_board.sections.size())},
            {u"note"_s, m_board.request.showsNotes ? section.stop.note : QString()},
            {u"first"_s, std::exchange(first, end)},
            {u"last"_s, end - 1}};
    }
    return sections;
}

ExportTask::Encoding WebPageTask::finish()
{
    return [this](const std::stop_token&) {
        const QJsonObject data{{u"store"_s, m_store.json()},    {u"scenes"_s, m_scenes},
                               {u"listings"_s, m_listings},     {u"frames"_s, m_frames},
                               {u"sections"_s, sectionsJson()}, {u"isLecture"_s, m_board.isLecture()},
                               {u"questions"_s, m_questions},   {u"score"_s, scoreJson(m_allQuestions)}};
        m_destination.writeStaged(0, pageFile(m_board.title, m_board.request.style.theme, data));
    };
}

} // namespace rlab
