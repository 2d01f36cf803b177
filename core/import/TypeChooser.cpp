#include "import/TypeChooser.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

namespace battlesheet {
namespace {

/// The "Hussars" of "7th Hussars", as written.
QString kindInName(const QString& name)
{
    const Phrase phrase(name.left(limits::nameLength));
    for (int at = phrase.size(); at-- > 0;) {
        if (phrase.means(at, "kinds"))
            return phrase.text(at, at + 1);
    }
    return {};
}

} // namespace

bool TypeChooser::noteUnknown(const QString& written)
{
    const QString key = nameKey(written);
    if (m_keys.contains(key))
        return false;
    m_keys.insert(key);
    m_unknown.append(written);
    return true;
}

const UnitType* TypeChooser::taught(const QString& written) const
{
    const auto found = m_choices.types.find(nameKey(written));
    return found == m_choices.types.end() ? nullptr : findById(m_glossary.rules().types, found->second);
}

TypeChooser::Choice TypeChooser::choose(ListEntry& entry)
{
    const UnitDescription& description = entry.unit.description;
    const QString written = description.written.left(limits::nameLength);
    if (!description.type)
        return written.isEmpty() ? chooseByName(entry) : chooseUnknown(entry, written, false);
    if (description.basis == UnitDescription::Basis::Known)
        return {description.type};

    const UnitType* explained = taught(written);
    if (noteUnknown(written) && !explained && description.basis == UnitDescription::Basis::Partly)
        entry.remark(
            fill(Tr::tr("The unknown type “%1” is read as “%2”."), written, localName(description.type->name)));
    return {explained ? explained : description.type, written};
}

TypeChooser::Choice TypeChooser::chooseByName(ListEntry& entry)
{
    const RuleSet& rules = m_glossary.rules();
    if (rules.types.size() == 1)
        return {rules.types.data()};
    const QString name = entry.unit.name.left(limits::nameLength);
    const UnitDescription& sense = m_glossary.senseOf(name);
    if (sense.basis == UnitDescription::Basis::Taught) {
        noteUnknown(sense.written);
        return {sense.type, sense.written};
    }

    // A default type is for the units that say nothing, and guns say enough.
    const UnitType* named = m_choices.defaultType.empty() ? sense.type : nullptr;
    if (entry.unit.isBattery)
        named = sense.type && sense.type->isBattery() ? sense.type : typeMeant(rules, "battery");
    if (!named)
        return chooseUnknown(entry, m_choices.defaultType.empty() ? kindInName(name) : QString(), true);
    entry.remark(fill(Tr::tr("It gives no type, and is read as “%1”."), localName(named->name)));
    return {named};
}

TypeChooser::Choice TypeChooser::chooseUnknown(ListEntry& entry, const QString& written, bool isFromName)
{
    const UnitType* explained = taught(written);
    const UnitType* type = explained ? explained : findById(m_glossary.rules().types, m_choices.defaultType);
    if (!type && isFromName)
        type = taught({});
    if (!noteUnknown(written))
        return {type, written};

    if (!type && written.isEmpty())
        entry.remarks.push_back(
            {entry.row, Tr::tr("This unit has no type. Give it one, or choose a default type."), true});
    else if (!type)
        entry.remarks.push_back({entry.row, explain({Reason::UnknownType, written.toStdString()}).cause, true});
    else if (!explained && !written.isEmpty())
        entry.remark(fill(Tr::tr("The unknown type “%1” is read as “%2”."), written, localName(type->name)));
    return {type, written};
}

} // namespace battlesheet
