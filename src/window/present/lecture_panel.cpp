#include "window/present/lecture_panel.h"

#include "look/widget_style.h"
#include "ui_lecture_panel.h"
#include "ui_main_window.h"
#include "window/present/lecture_editor.h"
#include "window/present/lecture_tour.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Leaves the cursor alone in a field that shows the text already.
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
    m_ui->showNoteButton->hide();
    connect(m_ui->showNoteButton, &QToolButton::clicked, this, [this] {
        m_ui->note->show();
        m_ui->showNoteButton->hide();
    });
}

LecturePanel::~LecturePanel() = default;

void LecturePanel::attach(Ui::MainWindow& window, const LectureDocument& document, LectureTour& tour,
                          LectureEditor& editor)
{
    m_document = &document;
    m_tour = &tour;
    m_ui->addStopButton->setDefaultAction(window.actionAddStop);
    m_ui->presentButton->setDefaultAction(window.actionPresent);
    m_ui->saveLectureButton->setDefaultAction(window.actionSaveLecture);
    connect(m_ui->closeLectureButton, &QToolButton::clicked, window.actionCloseLecture, &QAction::trigger);

    connect(&document, &LectureDocument::changed, this, &LecturePanel::showStops);
    connect(&tour, &LectureTour::changed, this, &LecturePanel::showSelectedStop);
    connect(&editor, &LectureEditor::refused, this, &LecturePanel::showSelectedStop);
    connect(m_ui->stops, &QListWidget::currentRowChanged, &tour, [&tour](int row) { tour.open(row); });
    connect(m_ui->stops, &QListWidget::clicked, &tour,
            [&tour](const QModelIndex& index) { tour.open(index.row()); });

    connect(m_ui->upButton, &QToolButton::clicked, &editor, [&] { editor.moveTo(tour.index() - 1); });
    connect(m_ui->downButton, &QToolButton::clicked, &editor, [&] { editor.moveTo(tour.index() + 1); });
    connect(m_ui->removeButton, &QToolButton::clicked, &editor, &LectureEditor::remove);
    connect(m_ui->useViewButton, &QToolButton::clicked, &editor, &LectureEditor::useView);
    connectFields(editor);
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

void LecturePanel::coverNote()
{
    m_ui->note->hide();
    m_ui->showNoteButton->show();
}

bool LecturePanel::coversNote() const
{
    return m_ui->note->isHidden();
}

void LecturePanel::showStops()
{
    const Lecture& lecture = m_document->lecture();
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
    const Stop stop = m_tour->stop().value_or(Stop());
    const int index = m_tour->index();
    const QSignalBlocker listBlocker(m_ui->stops);
    const QSignalBlocker noteBlocker(m_ui->note);
    m_ui->stops->setCurrentRow(index);
    m_ui->stopFields->setEnabled(index >= 0);
    m_ui->removeButton->setEnabled(index >= 0);
    m_ui->upButton->setEnabled(index > 0);
    m_ui->downButton->setEnabled(index + 1 < m_document->lecture().stops.size());
    showIn(m_ui->stopTitle, stop.title);
    if (m_ui->note->toPlainText() != stop.note)
        m_ui->note->setPlainText(stop.note);
    for (const auto& [field, end] : {std::pair{m_ui->first, stop.first}, std::pair{m_ui->last, stop.last}}) {
        if (!field->isModified())
            showIn(field, end.text());
    }
}

} // namespace rlab
