#include "controls/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace rlab {

void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const QString& path)>& save)
{
    auto* dialog = new QFileDialog(parent, request.title, {}, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, !request.confirmsReplacing);
    dialog->setDefaultSuffix(QFileInfo(request.suggestedPath).suffix());
    dialog->selectFile(request.suggestedPath);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    dialog->open();
}

void askToReplace(QWidget* parent, const QString& question, const std::function<void()>& replace)
{
    auto* box =
        new QMessageBox(QMessageBox::Question, QObject::tr("Replace?"), question, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->addButton(QObject::tr("Replace"), QMessageBox::DestructiveRole),
                     &QPushButton::clicked, parent, replace);
    box->open();
}

void askToSaveFirst(QWidget* parent, const QString& title, const QString& question,
                    const std::function<void()>& save, const std::function<void()>& discard)
{
    auto* box = new QMessageBox(QMessageBox::Question, title, question,
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QDialog::finished, parent, [save, discard](int choice) {
        if (choice == QMessageBox::Save)
            save();
        else if (choice == QMessageBox::Discard)
            discard();
    });
    box->open();
}

QString savedMessage(const QString& path)
{
    return QObject::tr("Saved %1").arg(QDir::toNativeSeparators(path));
}

QString notSavedMessage(const QString& path, const QString& problem)
{
    return QObject::tr("%1 could not be saved (%2). Try another folder.")
        .arg(QDir::toNativeSeparators(path), problem);
}

} // namespace rlab
