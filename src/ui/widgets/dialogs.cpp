#include "ui/widgets/dialogs.h"

#include "core/input_error.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace rlab {
namespace {

struct DialogsText {
    Q_DECLARE_TR_FUNCTIONS(DialogsText)
};

} // namespace

void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const QString& path)>& save)
{
    auto* dialog = new QFileDialog(parent, request.title, {}, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, !request.confirmsReplacing);
    dialog->selectFile(request.suggestedPath);
    // The suffix is added here, because a native dialog would confirm overwriting for the name without it.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, request, save](const QString& typed) {
        const QString ending = QFileInfo(request.suggestedPath).suffix();
        const QString given = QFileInfo(typed).suffix();
        if (given.compare(ending, Qt::CaseInsensitive) == 0 || (!given.isEmpty() && !request.needsThatEnding)) {
            save(typed);
            return;
        }
        const QString path = typed + (typed.endsWith(u'.') ? ending : u'.' + ending);
        if (request.confirmsReplacing && QFileInfo::exists(path))
            askToReplace(parent, DialogsText::tr("%1 exists. Replace it?").arg(QDir::toNativeSeparators(path)),
                         [save, path] { save(path); });
        else
            save(path);
    });
    dialog->open();
}

void askToReplace(QWidget* parent, const QString& question, const std::function<void()>& replace)
{
    auto* box = new QMessageBox(QMessageBox::Question, DialogsText::tr("Replace?"), question,
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->addButton(DialogsText::tr("Replace"), QMessageBox::DestructiveRole),
                     &QPushButton::clicked, parent, replace);
    box->open();
}

void askToSaveFirst(QWidget* parent, const QString& title, const QString& question,
                    const std::function<void()>& save, const std::function<void()>& discard)
{
    auto* box = new QMessageBox(QMessageBox::Question, title, question,
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QDialog::finished, parent, [save, discard](int choice) {
        if (choice == QMessageBox::Save)
            save();
        else if (choice == QMessageBox::Discard)
            discard();
    });
    box->open();
}

QString unsavedQuestion(const QString& name, bool isRecovered)
{
    return isRecovered ? recoveredMessage({name}) + u' ' + DialogsText::tr("Save them first?")
                       : DialogsText::tr("The changes to %1 are not saved. Save them first?").arg(quoted(name));
}

QString recoveredMessage(QStringList names)
{
    std::ranges::transform(names, names.begin(), quoted);
    return DialogsText::tr(
               "Recursion Lab crashed or was shut down before your changes to %1 were saved. They have "
               "been recovered.")
        .arg(QLocale().createSeparatedList(names));
}

QString savedMessage(const QString& path)
{
    return DialogsText::tr("Saved %1").arg(QDir::toNativeSeparators(path));
}

QString notSavedMessage(const QString& path, const QString& problem)
{
    return DialogsText::tr("%1 could not be saved (%2). Try another folder.")
        .arg(QDir::toNativeSeparators(path), problem);
}

} // namespace rlab
