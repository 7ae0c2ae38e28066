#include "ui/window/help_menu.h"

#include "ui/theme/widget_style.h"
#include "ui/window/window_parts.h"
#include "ui_about_dialog.h"
#include "ui_help_dialog.h"
#include "ui_help_menu.h"

#include <QMenuBar>
#include <QTextBlock>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString shortcutRow(const QString& command, const QString& keys)
{
    return u"<tr><td>%1</td><td><b>%2</b></td></tr>"_s.arg(command.toHtmlEscaped(), keys.toHtmlEscaped());
}

QString shortcutHeading(const QString& title)
{
    return u"<tr><td colspan=\"2\"><h2>%1</h2></td></tr>"_s.arg(title.toHtmlEscaped());
}

QString shortcutRows(const QList<QAction*>& actions)
{
    QString rows;
    for (const QAction* action : actions) {
        if (action->menu())
            rows += shortcutRows(action->menu()->actions());
        else if (!action->shortcuts().isEmpty())
            rows += shortcutRow(plainText(action),
                                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
    }
    return rows;
}

} // namespace

HelpMenu::HelpMenu(WindowParts& parts, const Ui::HelpMenu& menu, const QMenuBar& bar)
    : m_parts(parts), m_bar(bar)
{
    for (const auto& [action, page] :
         {std::pair{menu.actionForStudents, u"students"_s}, std::pair{menu.actionForLecturers, u"lecturers"_s}})
        connect(action, &QAction::triggered, this,
                [this, name = page] { openBrowser().setSource(QUrl(u"qrc:/docs/%1.md"_s.arg(name))); });
    connect(menu.actionShortcuts, &QAction::triggered, this,
            [this] { openBrowser().setHtml(shortcutsAsHtml()); });
    connect(menu.actionAbout, &QAction::triggered, this, &HelpMenu::showAbout);
}

QTextBrowser& HelpMenu::openBrowser()
{
    delete m_dialog;
    m_dialog = new QDialog(&m_parts.window);
    m_dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::HelpDialog form;
    form.setupUi(m_dialog);
    form.page->document()->setDocumentMargin(m_parts.appearance.controlsTheme().px(16));
    // Qt renders Markdown with very little space around paragraphs and in tables.
    connect(form.page, &QTextBrowser::sourceChanged, form.page, [page = form.page] {
        QTextCursor edit(page->document());
        edit.beginEditBlock();
        for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage))
                continue;
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 8);
            cursor.setBlockFormat(format);
        }
        edit.endEditBlock();
        for (QTextFrame* frame : page->document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setBorderBrush(page->palette().mid());
                format.setTopMargin(10);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
    });
    m_dialog->resize(
        (QSize(860, 720) * m_parts.appearance.controlsTheme().scale).boundedTo(m_parts.window.size() * 0.92));
    m_dialog->show();
    return *form.page;
}

QString HelpMenu::shortcutsAsHtml() const
{
    QString rows;
    for (const QAction* menu : m_bar.actions()) {
        QList<QAction*> actions = menu->menu()->actions();
        for (const QAction* own : m_parts.lessonViews.current().controls->actions())
            actions.removeAll(own);
        rows += shortcutHeading(plainText(menu)) + shortcutRows(actions);
    }
    for (const auto& lesson : m_parts.session.lessons.all()) {
        if (const QString own = shortcutRows(m_parts.lessonViews.of(lesson->lesson()).controls->actions());
            !own.isEmpty())
            rows += shortcutHeading(lesson->lesson().title()) + own;
    }
    rows +=
        shortcutHeading(tr("Without a mouse")) + shortcutRow(tr("Go from pane to pane"), tr("Tab")) +
        shortcutRow(tr("Back to stepping"), QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText)) +
        shortcutRow(tr("Choose a line of code, a call in the tree or a frame"), u"↑ ↓"_s) +
        shortcutRow(tr("Go to the chosen line or call"), tr("Return")) +
        shortcutRow(tr("Move a zoomed stage, or the pointer in a maze being edited"), u"← ↑ → ↓"_s) +
        shortcutRow(tr("Click with that pointer; drag with it"), tr("Return; Shift and an arrow")) +
        shortcutRow(tr("Move a disc by hand"), u"A B C, 1 2 3"_s) +
        shortcutRow(tr("Answer a question"), u"1 2 3 4"_s) +
        shortcutRow(tr("Answer in a guided search"), u"Y N"_s);
    return u"<table cellpadding=\"4\">%1</table>"_s.arg(rows);
}

void HelpMenu::showAbout()
{
    const Theme& theme = m_parts.appearance.controlsTheme();
    auto* dialog = new QDialog(&m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::AboutDialog about;
    about.setupUi(dialog);
    about.logo->setPixmap(m_parts.window.windowIcon().pixmap(qRound(theme.px(72))));
    about.purpose->setMinimumWidth(qRound(theme.px(400)));
    about.layout->setSizeConstraint(QLayout::SetFixedSize);
    about.version->setText(tr("Version %1, built with Qt %2")
                               .arg(QApplication::applicationVersion(), QLatin1StringView(qVersion())));
    dialog->open();
}

} // namespace rlab
