#include "ui/dialogs/export_choices.h"

#include "ui/widgets/detail_choices.h"
#include "ui_export_dialog.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace rlab {

ExportChoices::ExportChoices(Ui::ExportDialog& ui) : m_ui(ui)
{
    m_ui.format->setCurrentIndex(static_cast<int>(Format::Gif));
    m_ui.by->setCurrentIndex(static_cast<int>(StepSize::Move));
    connect(m_ui.format, &QComboBox::activated, this, &ExportChoices::followFormat);
    connect(m_ui.file, &QLineEdit::textChanged, this, &ExportChoices::followFileName);
    connect(m_ui.browse, &QPushButton::clicked, this, &ExportChoices::browse);
    connect(m_ui.fromHere, &QPushButton::clicked, this, [this] { setEnd(*m_ui.from, *m_start.here); });
    connect(m_ui.toHere, &QPushButton::clicked, this, [this] { setEnd(*m_ui.to, *m_start.here); });
    connect(m_ui.pace, &QComboBox::activated, this,
            [this](int pace) { m_ui.seconds->setText(QLocale().toString(pace == 1 ? 0.6 : 20)); });

    for (const QComboBox* box : m_ui.choices->findChildren<QComboBox*>())
        connect(box, &QComboBox::currentTextChanged, this, &ExportChoices::showWhatApplies);
    for (const QLineEdit* edit : m_ui.choices->findChildren<QLineEdit*>())
        connect(edit, &QLineEdit::textChanged, this, &ExportChoices::showWhatApplies);
    for (const QCheckBox* box : m_ui.choices->findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &ExportChoices::showWhatApplies);
}

void ExportChoices::begin(const Start& start)
{
    const Start before = std::exchange(m_start, start);
    if (!before.here || before.here->run() != start.here->run()) {
        m_ui.from->setText(u"start"_s);
        m_ui.to->setText(u"end"_s);
    }
    if (before.lesson != start.lesson) {
        const QDir folder = before.here ? QFileInfo(m_ui.file->text()).dir() : QDir::current();
        m_ui.file->setText(QDir::toNativeSeparators(folder.filePath(
            start.lesson->id() + u'.' + ExportRequest::suffixes()[static_cast<int>(format())])));
    }
    if (!before.here || before.theme != start.theme)
        m_ui.theme->setCurrentIndex(static_cast<int>(start.theme));
    m_ui.zoomed->setChecked(start.isZoomed());
    fillDetailChoices(*m_ui.exportDetail, start.here->run()->maxDepth(), start.hidesTotals(),
                      start.stride.detail);
    showWhatApplies();
}

Format ExportChoices::format() const
{
    return static_cast<Format>(m_ui.format->currentIndex());
}

ExportChoices::Content ExportChoices::content() const
{
    return offersContent() ? static_cast<Content>(m_ui.content->currentIndex()) : Content::Range;
}

void ExportChoices::setEnd(QLineEdit& end, const Snapshot& snapshot)
{
    end.setText(Position::at(snapshot).text());
}

/// A bare number counts in the unit of the steps.
QString ExportChoices::positionIn(const QLineEdit& end) const
{
    const QStringList units{u"step:"_s, u"call:"_s, u"move:"_s};
    return (parseCount(end.text()) ? units[m_ui.by->currentIndex()] : QString()) + end.text();
}

/// Returns the typed path, with ~ expanded and a missing suffix added.
QString ExportChoices::path() const
{
    QString typed = QDir::fromNativeSeparators(m_ui.file->text().trimmed());
    if (typed.startsWith(u"~/"))
        typed.replace(0, 1, QDir::homePath());
    const QFileInfo file(typed);
    if (file.fileName().isEmpty() || ExportRequest::suffixes().contains(file.suffix().toLower()))
        return typed;
    return typed + u'.' + ExportRequest::suffixes()[static_cast<int>(format())];
}

Options ExportChoices::options() const
{
    Options options{{u"output"_s, path()}};
    if (content() == Content::Range)
        options.insert(Options{{u"from"_s, positionIn(*m_ui.from)}, {u"to"_s, positionIn(*m_ui.to)}});
    else
        options.insert(u"at"_s, Position::at(*m_start.here).text());
    if (m_ui.by->isEnabledTo(m_ui.choices))
        options.insert(u"by"_s, stepSizeNames()[m_ui.by->currentIndex()]);
    if (const int detail = m_ui.exportDetail->currentData().toInt(); detail > 0 && detail != Stride::fullDetail)
        options.insert(u"detail"_s, QString::number(detail));
    if (format() != Format::Text)
        addLookOptions(options);
    if (m_ui.pace->isEnabledTo(m_ui.choices)) {
        options.insert(u"fps"_s, m_ui.fps->text());
        if (const int pace = m_ui.pace->currentIndex(); pace > 0)
            options.insert(pace == 1 ? u"seconds-per-step"_s : u"duration"_s,
                           m_ui.seconds->text().replace(QLocale().decimalPoint(), u"."_s));
    }
    return options;
}

void ExportChoices::addLookOptions(Options& options) const
{
    options.insert(u"theme"_s, Theme::names()[m_ui.theme->currentIndex()]);
    if (m_ui.transparent->isChecked() && m_ui.transparent->isEnabledTo(m_ui.choices))
        options.insert(u"transparent"_s, {});
    if (format() == Format::Html)
        options.insert(u"questions"_s, m_ui.questions->text());
    else if (m_ui.size->currentText() != m_ui.size->itemText(0))
        options.insert(u"size"_s, m_ui.size->currentText().section(u'(', 0, 0));
    if (content() == Content::WholeTree) {
        options.insert(u"whole-tree"_s, {});
        return;
    }
    QStringList panes;
    for (const QString& name : paneNames()) {
        if (m_ui.panes->findChild<QCheckBox*>(name + u"Box"_s)->isChecked())
            panes << name;
    }
    options.insert(u"panes"_s, panes.join(u','));
    if (m_ui.zoomed->isChecked() && m_start.followsCall) {
        options.insert(u"follow"_s, {});
    } else if (m_ui.zoomed->isChecked() && m_start.isZoomed()) {
        const auto exact = [](qreal number) {
            return QString::number(number, 'g', QLocale::FloatingPointShortest);
        };
        const QPointF centre = m_start.camera.centre;
        options.insert(u"zoom"_s, exact(m_start.camera.zoom));
        options.insert(u"centre"_s, exact(std::clamp(centre.x(), 0.0, 1.0)) + u',' +
                                        exact(std::clamp(centre.y(), 0.0, 1.0)));
    }
    if (!m_ui.captions->isChecked())
        options.insert(u"no-captions"_s, {});
}

void ExportChoices::followFormat()
{
    QString path = m_ui.file->text().trimmed();
    if (const QString suffix = QFileInfo(path).suffix(); ExportRequest::suffixes().contains(suffix.toLower()))
        path.chop(suffix.size() + 1);
    m_ui.file->setText(path + u'.' + ExportRequest::suffixes()[static_cast<int>(format())]);
}

void ExportChoices::followFileName()
{
    const qsizetype typed =
        ExportRequest::suffixes().indexOf(QFileInfo(m_ui.file->text().trimmed()).suffix().toLower());
    if (typed >= 0)
        m_ui.format->setCurrentIndex(static_cast<int>(typed));
}

void ExportChoices::showWhatApplies()
{
    if (!m_start.here)
        return;
    const bool isText = format() == Format::Text;
    const bool isPage = format() == Format::Html;
    const bool isRange = content() == Content::Range;
    const bool hasPanes = !isText && content() != Content::WholeTree;
    if (!offersContent())
        m_ui.content->setCurrentIndex(static_cast<int>(Content::Range));
    m_ui.content->setEnabled(offersContent());
    m_ui.fromRow->setEnabled(isRange);
    m_ui.toRow->setEnabled(isRange);
    m_ui.by->setEnabled(isRange && !isText);
    m_ui.exportDetail->setEnabled(!isText);
    m_ui.panes->setEnabled(hasPanes);
    m_ui.captions->setEnabled(hasPanes);
    m_ui.size->setEnabled(!isText && !isPage);
    m_ui.zoomed->setEnabled(hasPanes && m_start.isZoomed());
    m_ui.questions->setVisible(isPage);
    m_ui.questionsLabel->setVisible(isPage);
    m_ui.fps->setVisible(!isPage);
    m_ui.fpsLabel->setVisible(!isPage);
    m_ui.theme->setEnabled(!isText);
    m_ui.transparent->setEnabled(!isText && !isPage && format() != Format::Mp4);
    for (QWidget* filmOnly : std::initializer_list<QWidget*>{m_ui.paceRow, m_ui.fps})
        filmOnly->setEnabled(format() == Format::Gif || format() == Format::Mp4);
    m_ui.seconds->setVisible(m_ui.pace->currentIndex() > 0);
    emit changed();
}

void ExportChoices::browse()
{
    auto* dialog = new QFileDialog(m_ui.choices->window(), tr("Export to"), m_ui.file->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setLabelText(QFileDialog::Accept, tr("Choose"));
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // That is asked when the export starts.
    dialog->setDefaultSuffix(ExportRequest::suffixes()[static_cast<int>(format())]);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_ui.file->setText(QDir::toNativeSeparators(path)); });
    dialog->open();
}

} // namespace rlab
