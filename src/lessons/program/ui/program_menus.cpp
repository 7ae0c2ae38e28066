#include "lessons/program/ui/program_menus.h"

#include "lessons/program/model/data/data_selection.h"
#include "lessons/program/model/program_snapshot.h"

#include "core/display_text.h"
#include "core/text_encoding.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct ProgramMenusText {
    Q_DECLARE_TR_FUNCTIONS(ProgramMenusText)
};

void addChoice(QMenu& menu, const QString& text, bool isChecked, const std::function<void()>& choose)
{
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChecked);
}

QList<std::pair<DataForm, QString>> formsFor(const DataPlan& plan, const DataView& view, const Datum& datum)
{
    QList<std::pair<DataForm, QString>> forms{{DataForm::Automatic, ProgramMenusText::tr("Automatic")},
                                              {DataForm::Pinned, ProgramMenusText::tr("Always show")},
                                              {DataForm::Hidden, ProgramMenusText::tr("Hide")}};
    if (datum.isCollection())
        forms.append({DataForm::Row, ProgramMenusText::tr("As a row")});
    if (datum.isCollection() && !plan.isTable(view, datum)) {
        forms.append({DataForm::Bars, ProgramMenusText::tr("As bars")});
        if (!datum.isLinked())
            forms.append({{DataForm::Grid, ProgramMenusText::tr("As a square grid")},
                          {DataForm::Board, ProgramMenusText::tr("As columns on a board")}});
    }
    if (datum.kind != Datum::Kind::Scalar)
        forms.append({DataForm::Text, ProgramMenusText::tr("As text")});
    return forms;
}

} // namespace

void fillFunctionMenu(QMenu& menu, const ProgramTrace& trace, const Options& options,
                      const OptionsChosen& chosen)
{
    menu.clear();
    const QStringList hidden = OptionReader({}, options).list(u"hide"_s);
    QStringList names;
    for (const TracedFunction& function : trace.functions)
        names << function.name;
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        addChoice(menu, asMenuText(name), !hidden.contains(name), [=] {
            QStringList now = hidden;
            if (now.removeAll(name) == 0)
                now << name;
            chosen(withList(options, u"hide"_s, now));
        });
    }
    for (const UntracedFunction& function : trace.untraced)
        menu
            .addAction(asMenuText(
                ProgramMenusText::tr("%1 runs without steps: %2").arg(function.name, function.reason())))
            ->setEnabled(false);
}

void fillDataMenu(QMenu& menu, const ProgramSnapshot& snapshot, const Options& options,
                  const OptionsChosen& chosen)
{
    constexpr int maxVariables = 30;
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const DataPlan* plan = snapshot.programRun().dataPlan();
    if (!plan)
        return;
    const StepValues values(snapshot.programRun(), snapshot.stepNumber());
    QList<ScopedVariable> variables = variablesInSight(values);
    std::ranges::stable_partition(
        variables, [](const ScopedVariable& variable) { return variable.datum.kind != Datum::Kind::Scalar; });
    for (const QString& name : variableFormsIn({{}, options}).keys())
        variables << ScopedVariable{name, {}, 0, Recording::noCall};
    QSet<QString> listed;
    for (const ScopedVariable& variable : std::as_const(variables)) {
        const DataForm current = plan->chosenForm(variable.name);
        if (listed.contains(variable.name) || (listed.size() >= maxVariables && current == DataForm::Automatic))
            continue;
        listed << variable.name;
        QMenu* forms = menu.addMenu(asMenuText(variable.name));
        for (const auto& [form, text] : formsFor(*plan, values.view(), variable.datum))
            addChoice(*forms, text, form == current, [=, name = variable.name, form = form] {
                chosen(withVariableForm(options, name, form));
            });
    }
    if (listed.isEmpty())
        menu.addAction(ProgramMenusText::tr("No variable exists at this step"))->setEnabled(false);
}

void fillEncodingMenu(QMenu& menu, const Options& options, const OptionsChosen& chosen)
{
    const QList<std::pair<const char*, QString>> encodings{
        {"windows-1252", ProgramMenusText::tr("Western European")},
        {"windows-1250", ProgramMenusText::tr("Central European")},
        {"windows-1251", ProgramMenusText::tr("Cyrillic")},
        {"windows-1253", ProgramMenusText::tr("Greek")},
        {"windows-1254", ProgramMenusText::tr("Turkish")},
        {"GBK", ProgramMenusText::tr("Simplified Chinese")},
        {"Big5", ProgramMenusText::tr("Traditional Chinese")},
        {"Shift_JIS", ProgramMenusText::tr("Japanese")},
        {"EUC-KR", ProgramMenusText::tr("Korean")}};
    menu.clear();
    for (const auto& [code, title] : encodings) {
        const QString name = QString::fromLatin1(code);
        Options changed = options;
        changed.insert(u"encoding"_s, name);
        if (TextEncoding(code).isKnown())
            addChoice(menu, u"%1 (%2)"_s.arg(title, name),
                      name.compare(options.value(u"encoding"_s), Qt::CaseInsensitive) == 0,
                      [=] { chosen(changed); });
    }
}

} // namespace rlab
