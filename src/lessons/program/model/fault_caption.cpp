#include "lessons/program/model/fault_caption.h"

#include "lessons/program/model/program_run.h"
#include "lessons/program/model/step_changes.h"

namespace rlab {
namespace {

struct FaultCaptionText {
    Q_DECLARE_TR_FUNCTIONS(FaultCaptionText)
};

QString boundsSentence(const MemoryFault& fault, const QString& name)
{
    const QString index = QString::number(fault.index);
    const QString array = name.isEmpty() ? FaultCaptionText::tr("the array") : name;
    if (fault.length == 0)
        return FaultCaptionText::tr("The index is %1, but %2 has no items.").arg(index, array);
    return FaultCaptionText::tr("The index is %1, but those of %2 go from 0 to %3.")
        .arg(index, array, QString::number(fault.length - 1));
}

} // namespace

std::optional<Caption> faultCaption(const ProgramRun& run)
{
    const std::optional<MemoryFault>& fault = run.facts().fault;
    if (!fault)
        return std::nullopt;
    const int step = run.facts().faultStep;
    const StepValues values(run, step);
    const QString name =
        fault->object == 0
            ? QString()
            : values.namesIn(callAt(run, step)).ofWhole(fault->object, fault->firstCell, fault->itemCells);
    const QString line = run.listing().lineName(run.lineOfStep(step));
    if (fault->kind == RlabUnsetCell) {
        const QString cell = fault->object == 0
                                 ? QString()
                                 : values.namesIn(callAt(run, step)).ofCell(fault->object, fault->firstCell);
        return Caption{
            FaultCaptionText::tr("%1 is read before it has a value, at line %2")
                .arg(cell.isEmpty() ? FaultCaptionText::tr("A variable") : cell, line),
            FaultCaptionText::tr("It counts as zero here, but in another build it may hold anything."), true};
    }
    if (fault->kind == RlabOutsideRecord)
        return Caption{FaultCaptionText::tr("Too little memory was allocated for what line %1 uses").arg(line),
                       FaultCaptionText::tr("It has only %1 byte(s). Check the size that malloc is given.",
                                            nullptr, pluralSelector(fault->length))
                           .arg(fault->length),
                       true};
    if (fault->kind == RlabOutsideArray)
        return Caption{(fault->isWrite ? FaultCaptionText::tr("A write outside an array, at line %1")
                                       : FaultCaptionText::tr("A read outside an array, at line %1"))
                           .arg(line),
                       boundsSentence(*fault, name), true};

    const Moment moved =
        fault->object == 0 ? ChangeIndex::never : run.history().lastMove(fault->object, values.view().moment());
    const int freedAt =
        fault->object == 0
            ? step
            : std::min(step, run.stepOfRecord(moved == ChangeIndex::never ? run.history().endOf(fault->object)
                                                                          : moved));
    return Caption{
        (fault->isWrite ? FaultCaptionText::tr("A write to freed memory, at line %1")
                        : FaultCaptionText::tr("A read of freed memory, at line %1"))
            .arg(line),
        FaultCaptionText::tr("It was freed at line %1.").arg(run.listing().lineName(run.lineOfStep(freedAt))),
        true};
}

} // namespace rlab
