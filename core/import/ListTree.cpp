#include "import/ListTree.h"

#include "import/UnitReader.h"
#include "text/Language.h"

namespace battlesheet {

void ListNode::skip()
{
    role = LineRole::Nothing;
    remark(local.say("Skipped, as it is not a unit: “%1”.", shortened(text)));
}

void ListNode::correct(const LineCorrection& correction, const RuleSet& rules)
{
    if (correction.name)
        unit.name = heading.name = heading.nameAsSide = correction.name->simplified();
    if (const UnitType* type = correction.type ? findById(rules.types, *correction.type) : nullptr) {
        UnitDescription& description = unit.description;
        if (!description.type && !description.written.isEmpty())
            description.notes.prepend(description.written);
        description.type = type;
        description.basis = UnitDescription::Basis::Known;
    }
    if (correction.strength) {
        // A number alone counts what the line counted.
        Column measure = Column::Stands;
        for (const Column each : {Column::Men, Column::Figures, Column::Stands})
            measure = unit.counts.erase(each) > 0 ? each : measure;
        unit.copies = 1;
        unit.hasOpenNumber = false;
        if (const QString typed = correction.strength->simplified(); !typed.isEmpty())
            readStrengthCell({typed, local.tr("Strength")}, measure, unit);
        unitRemarks.clear();
    }
    if (!correction.role)
        return;
    if (is(LineRole::Nothing) || correction.role == LineRole::Nothing)
        remarks.clear();
    role = correction.role;
    isChosen = true;
    if (unit.ifUnnumbered == Unnumbered::LeftOut)
        unit.ifUnnumbered = Unnumbered::Refused;
    if (is(LineRole::Nothing))
        skip();
}

void attachDetails(ListTree& tree, const Glossary& glossary)
{
    ListNode* lastUnit = nullptr;
    for (ListNode& detail : tree) {
        lastUnit = detail.is(LineRole::Unit) ? &detail : lastUnit;
        if (!detail.is(LineRole::Detail))
            continue;
        ListNode* owner = detail.parent ? detail.parent : lastUnit;
        if (!owner || owner->is(LineRole::Nothing)) {
            detail.skip();
        } else if (HeadingFields& heading = owner->heading; owner->heads()) {
            // Of several, the first is the one who began the day.
            if (heading.commander.isEmpty())
                heading.commander = detail.heading.commander.isEmpty() ? detail.text : detail.heading.commander;
            else
                detail.skip();
            heading.nameAsSide.clear();
        } else if (const UnitDescription more = glossary.describeQuality(detail.text); more.notes.isEmpty()) {
            addTraits(more.traits, owner->unit.description.traits);
        } else {
            owner->unit.description.notes.append(detail.text);
        }
    }
}

} // namespace battlesheet
