#include "ui/teaching/present/lecture_panel.h"

#include "session/session.h"
#include "ui/teaching/present/lecture_editor.h"
#include "ui/teaching/present/lecture_navigator.h"
#include "ui/theme/icons.h"
#include "ui/theme/widget_style.h"
#include "ui_lecture_panel.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Does not move the cursor if the field has that text already.
void showIn(QLineEdit* field, const QString& text)
{
    if (field->text() == text)
        return;
    field->setText(text);
    field->setCursorPosition(0);
}

} // namespace

LecturePanel::LecturePanel(QWidget* parent) : Card(parent), m_ui(std::make_unique<Ui::LecturePanel>())
{
    m_ui->setupUi(this);
    hide();
    connect(m_ui->showNoteButton, &QToolButton::clicked, this, [this] { setNoteCovered(false); });
}

LecturePanel::~LecturePanel() = default;

void LecturePanel::attach(const Actions& actions, Session& session, LectureNavigator& navigator,
                          LectureEditor& editor)
{
    m_session = &session;
    m_navigator = &navigator;
    m_ui->addStopButton->setDefaultAction(actions.addStop);
    m_ui->presentButton->setDefaultAction(actions.present);
    m_ui->saveLectureButton->setDefaultAction(actions.save);
    connect(m_ui->closeLectureButton, &QToolButton::clicked, actions.close, &QAction::trigger);

    connect(&session.lecture, &LectureDocument::changed, this, &LecturePanel::showStops);
    connect(&navigator, &LectureNavigator::changed, this, &LecturePanel::showSelectedStop);
    connect(&editor, &LectureEditor::changeFailed, this, &LecturePanel::showSelectedStop);
    connect(m_ui->stops, &QListWidget::currentRowChanged, &navigator,
            [&navigator](int row) { navigator.open(row); });
    connect(m_ui->stops, &QListWidget::clicked, &navigator,
            [&navigator](const QModelIndex& index) { navigator.open(index.row()); });

    connect(m_ui->upButton, &QToolButton::clicked, &editor, [&] { editor.moveTo(navigator.index() - 1); });
    connect(m_ui->downButton, &QToolButton::clicked, &editor, [&] { editor.moveTo(navigator.index() + 1); });
    connect(m_ui->removeButton, &QToolButton::clicked, &editor, &LectureEditor::remove);
    connect(m_ui->useViewButton, &QToolButton::clicked, &editor, &LectureEditor::useView);
    connect(m_ui->questionButton, &QToolButton::clicked, &editor, [&editor] { editor.chooseQuestion(false); });
    connectFields(editor);
    setNoteCovered(session.lectureProgress.isNoteCovered);
    showStops();
}

void LecturePanel::connectFields(LectureEditor& editor)
{
    connect(m_ui->lectureTitle, &QLineEdit::textEdited, &editor, &LectureEditor::setLectureTitle);
    connect(m_ui->stopTitle, &QLineEdit::textEdited, &editor,
            [&editor](const QString& text) { editor.setText(&Stop::title, text); });
    connect(m_ui->note, &QPlainTextEdit::textChanged, &editor,
            [this, &editor] { editor.setText(&Stop::note, m_ui->note->toPlainText()); });

    const auto connectEnd = [&editor](QLineEdit* field, const QToolButton* here, LectureEditor::End end) {
        connect(here, &QToolButton::clicked, &editor, [&editor, end] { editor.setEnd(end, std::nullopt); });
        connect(field, &QLineEdit::editingFinished, &editor, [&editor, field, end] {
            if (field->isModified())
                editor.setEnd(end, field->text());
            field->setModified(false);
        });
    };
    connectEnd(m_ui->first, m_ui->firstHereButton, &Stop::first);
    connectEnd(m_ui->last, m_ui->lastHereButton, &Stop::last);
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::returnPressed, this, [this] { window()->setFocus(); }, Qt::QueuedConnection);
}

void LecturePanel::setTheme(const Theme& theme)
{
    setFixedWidth(qRound(theme.px(236)));
    const QList<std::pair<QToolButton*, QString>> icons{{m_ui->upButton, u"up"_s},
                                                        {m_ui->downButton, u"down"_s},
                                                        {m_ui->removeButton, u"remove"_s},
                                                        {m_ui->closeLectureButton, u"close"_s}};
    for (const auto& [button, name] : icons) {
        button->setIcon(tintedIcon(name, theme.ink));
        button->setIconSize(QSize(16, 16) * theme.scale);
    }
}

void LecturePanel::setNoteCovered(bool covered)
{
    m_session->lectureProgress.isNoteCovered = covered;
    m_ui->note->setVisible(!covered);
    m_ui->showNoteButton->setVisible(covered);
}

void LecturePanel::showStops()
{
    const Lecture& lecture = m_session->lecture.lecture();
    const QSignalBlocker blocker(m_ui->stops);
    showIn(m_ui->lectureTitle, lecture.title);
    while (m_ui->stops->count() > lecture.stops.size())
        delete m_ui->stops->takeItem(m_ui->stops->count() - 1);
    for (int row = 0; row < lecture.stops.size(); ++row) {
        if (row == m_ui->stops->count())
            m_ui->stops->addItem(QString());
        m_ui->stops->item(row)->setText(
            tr("%1. %2").arg(QString::number(row + 1), lecture.stops[row].title.simplified()));
    }
    showSelectedStop();
}

void LecturePanel::showSelectedStop()
{
    const Stop stop = m_navigator->stop().value_or(Stop());
    const int index = m_navigator->index();
    const QSignalBlocker listBlocker(m_ui->stops);
    const QSignalBlocker noteBlocker(m_ui->note);
    m_ui->stops->setCurrentRow(index);
    m_ui->stopFields->setEnabled(index >= 0);
    m_ui->removeButton->setEnabled(index >= 0);
    m_ui->upButton->setEnabled(index > 0);
    m_ui->downButton->setEnabled(index + 1 < m_session->lecture.lecture().stops.size());
    showIn(m_ui->stopTitle, stop.title);
    if (m_ui->note->toPlainText() != stop.note)
        m_ui->note->setPlainText(stop.note);
    for (const auto& [field, end] : {std::pair{m_ui->first, stop.first}, std::pair{m_ui->last, stop.last}}) {
        if (!field->isModified())
            showIn(field, end.text());
    }
}

} // namespace rlab
