#include "import/TypeChooser.h"

#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {

const UnitType* TypeChooser::taught(const QString& written) const
{
    const auto found = m_choices.types.find(nameKey(written));
    return found == m_choices.types.end() ? nullptr : findById(m_glossary.rules().types, found->second);
}

TypeChooser::Choice TypeChooser::choose(ListNode& node)
{
    const UnitDescription& own = node.unit.description;
    if (own.type || !own.written.isEmpty())
        return own.type && own.basis == UnitDescription::Basis::Known ? Choice{own.type} : chooseUnknown(node, own);
    const RuleSet& rules = m_glossary.rules();
    if (rules.types.size() == 1)
        return {rules.types.data()};
    const QString name = node.unit.name.left(limits::nameLength);
    const UnitDescription& sense = m_glossary.senseOf(name);
    if (sense.basis == UnitDescription::Basis::Taught)
        return chooseUnknown(node, sense);

    // A default type is for the units that say nothing, and guns say enough.
    const bool hasDefault = !m_choices.defaultType.empty();
    const UnitType* named = hasDefault ? nullptr : sense.type;
    if (node.unit.isBattery)
        named = sense.type && sense.type->isBattery() ? sense.type : typeMeant(rules, "battery");
    // The player is asked about the "Hussars" of "7th Hussars".
    static const auto kind = phrasePattern(R"(.*\K{kinds})");
    if (const Phrase phrase(hasDefault ? QString() : name); !named)
        return chooseUnknown(node, {.type = taught({}), .written = phrase.text(phrase.find(kind))});
    node.remark(local.say("It gives no type, and is read as “%1”.", local.shippedName(named->name)));
    return {named};
}

TypeChooser::Choice TypeChooser::chooseUnknown(ListNode& node, const UnitDescription& description)
{
    const QString written = description.written.left(limits::nameLength);
    const UnitType* explained = taught(written);
    const UnitType* likely =
        description.type ? description.type : findById(m_glossary.rules().types, m_choices.defaultType);
    if (!std::exchange(m_isTold[nameKey(written)], true)) {
        m_unknown.append(written);
        if (!explained && !likely)
            node.refuse(written.isEmpty() ? local.tr("This unit has no type. Give it one, or choose a default type.")
                                          : explain(local, {Reason::UnknownType, written.toStdString()}).cause);
        else if (!explained && !written.isEmpty() && description.basis != UnitDescription::Basis::Taught)
            node.remark(local.say("The unknown type “%1” is read as “%2”.", written, local.shippedName(likely->name)));
    }
    return {explained ? explained : likely, written};
}

} // namespace battlesheet
