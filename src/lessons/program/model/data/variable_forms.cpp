#include "lessons/program/model/data/variable_forms.h"

#include "core/input_error.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct VariableFormsText {
    Q_DECLARE_TR_FUNCTIONS(VariableFormsText)
};

} // namespace

QStringList dataFormNames()
{
    return {u"auto"_s, u"hidden"_s, u"pinned"_s, u"row"_s, u"bars"_s, u"grid"_s, u"board"_s, u"text"_s};
}

VariableForms variableFormsIn(const OptionReader& options)
{
    VariableForms forms;
    for (const QString& choice : options.list(u"variable"_s)) {
        const QString name = choice.section(u'=', 0, 0).trimmed();
        const qsizetype form = choice.contains(u'=')
                                   ? dataFormNames().indexOf(choice.section(u'=', 1).trimmed().toLower())
                                   : static_cast<qsizetype>(DataForm::Pinned);
        if (form < 0 || name.isEmpty())
            throw InputError(VariableFormsText::tr("%1 is not NAME=FORM, where FORM is one of: %2.")
                                 .arg(quoted(choice), dataFormNames().join(u", "_s)),
                             u"variable"_s);
        forms.insert(name, static_cast<DataForm>(form));
    }
    return forms;
}

Options withVariableForm(const Options& options, const QString& name, DataForm form)
{
    VariableForms forms = variableFormsIn({{}, options});
    forms.insert(name, form);
    QStringList choices;
    for (const auto [variable, chosen] : std::as_const(forms).asKeyValueRange()) {
        if (chosen != DataForm::Automatic)
            choices << variable + u'=' + dataFormNames()[static_cast<int>(chosen)];
    }
    return withList(options, u"variable"_s, choices);
}

} // namespace rlab
