#include "forms/battle/ActionForms.h"
#include "forms/battle/DefensiveFireFields.h"
#include "render/OwnLanguage.h"
#include "rules/Features.h"
#include "text/Names.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace battlesheet {

namespace {

class MeleeForm : public ActionForm {
public:
    explicit MeleeForm(Seat& seat)
        : ActionForm(seat), m_melee(*prepared()), m_closes(seat.at<Preparing>()->verb == Verb::Charge)
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(makeButtons());
        auto* sides = new QHBoxLayout;
        sides->addLayout(makeSide(m_attacker, actor(), "attacker"), 1);
        sides->addLayout(makeSide(m_defender, target(), "defender"), 1);
        layout->addLayout(sides);
        if (!defensiveFirersOf(battle(), m_melee).empty()) {
            layout->addWidget(m_fire = new DefensiveFireFields(battle(), m_melee, seat.commandContext().guns));
            connect(m_fire, &DefensiveFireFields::edited, this, &MeleeForm::handOver);
        }
        connect(&seat, &Seat::stageEdited, this, &MeleeForm::showSupporters);
    }

private:
    struct SideFields {
        QComboBox* support = nullptr;
        ModifierFields* modifiers = nullptr;

        std::optional<UnitId> supporter() const
        {
            return support && support->currentIndex() > 0 ? std::optional(UnitId{chosenId(*support)}) : std::nullopt;
        }
    };

    /// Null once the seat has moved on.
    const Melee* prepared() const
    {
        const auto* preparing = seat().at<Preparing>();
        const auto* charge = preparing ? std::get_if<Charge>(&preparing->action) : nullptr;
        return charge ? &charge->melee : preparing ? std::get_if<Melee>(&preparing->action) : nullptr;
    }

    QLayout* makeButtons()
    {
        auto* row = new QHBoxLayout;
        row->setSpacing(5);
        FlatButton* go = goButton(m_closes ? verbName(ownLanguage(), Verb::Close) : Tr::tr("Throw the dice"));
        row->addWidget(go);
        setFocusProxy(go);
        if (m_closes) {
            auto* contact = new FlatButton(Tr::tr("Already in contact"));
            contact->setObjectName("inContact");
            contact->setToolTip(Tr::tr("The units are in contact already, so there is no test to close."));
            connect(contact, &FlatButton::clicked, this, [this] {
                const Result<Melee> filled = melee();
                filled ? seat().play({*filled}) : seat().complain(filled.error().cause);
            });
            row->addWidget(contact);
        }
        return row;
    }

    QLayout* makeSide(SideFields& fields, UnitIndex unit, const QString& name)
    {
        const RuleSet& rules = battle().rules();
        const UnitId& id = battle().unit(unit).id;
        const bool hasSupport = hasFeature(rules, Feature::Support);
        const QString title = hasSupport ? fill(Tr::tr("Support for %1, within %2"), id,
                                                distanceText(ownLanguage(), rules, rules.melee.supportRange))
                                         : unitName(battle(), unit);
        auto* column = new QVBoxLayout;
        column->setSpacing(3);
        column->addWidget(new Label(title, Label::Tone::Muted));
        if (hasSupport) {
            column->addWidget(fields.support = comboBox(name + "Support", 8));
            fields.support->setAccessibleName(title);
            fields.support->addItem(Tr::tr("No support"), QString());
            for (const UnitIndex each : supportersOf(battle(), m_melee, unit))
                fields.support->addItem(unitName(battle(), each), display(battle().unit(each).id));
            connect(fields.support, &QComboBox::currentIndexChanged, this, &MeleeForm::handOver);
        }
        fields.modifiers = new ModifierFields(modifiersFor(rules, ModifierUse::Melee), name + "Modifiers",
                                              Tr::tr("Modifiers") + u' ' + display(id));
        column->addWidget(fields.modifiers);
        connect(fields.modifiers, &ModifierFields::edited, this, &MeleeForm::handOver);
        return column;
    }

    /// They may have been clicked on the board.
    void showSupporters()
    {
        const Melee* now = prepared();
        if (!now || !m_attacker.support)
            return;
        for (const auto& [box, id] : {std::pair(m_attacker.support, now->attackerSupport),
                                      std::pair(m_defender.support, now->defenderSupport)}) {
            const QSignalBlocker quiet(box);
            // One that has rallied since the list was made.
            if (const auto unit = id ? battle().find(*id) : std::nullopt; unit && box->findData(display(*id)) < 0)
                box->addItem(unitName(battle(), *unit), display(*id));
            box->setCurrentIndex(id ? box->findData(display(*id)) : 0);
        }
    }

    Result<Melee> melee() const
    {
        const auto attacker = m_attacker.modifiers->modifiers();
        const auto defender = m_defender.modifiers->modifiers();
        if (!attacker || !defender)
            return failure(attacker ? defender.error() : attacker.error());
        return Melee{m_melee.unit,           m_melee.target, m_attacker.supporter(),
                     m_defender.supporter(), *attacker,      *defender};
    }

    void handOver()
    {
        seat().prepare(melee().and_then([this](const Melee& filled) {
            return (m_fire ? m_fire->addedTo(filled) : Result<Charge>(Charge{filled}))
                .map([this](const Charge& charge) {
                    return m_closes || charge.defensiveFire || !charge.fireFrom.empty() ? Action(charge)
                                                                                        : Action(charge.melee);
                });
        }));
    }

    Melee m_melee;
    bool m_closes;
    SideFields m_attacker;
    SideFields m_defender;
    DefensiveFireFields* m_fire = nullptr;
};

} // namespace

ActionForm* meleeForm(Seat& seat)
{
    return new MeleeForm(seat);
}

} // namespace battlesheet
