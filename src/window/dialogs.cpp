#include "window/dialogs.h"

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

} // namespace rlab
