#include "forms/battle/ActionForms.h"
#include "render/OwnLanguage.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QComboBox>

namespace battlesheet {
namespace {

class MeleeForm : public ActionForm {
public:
    explicit MeleeForm(Table& table) : ActionForm(table), m_melee{battle().unit(actor()).id, battle().unit(target()).id}
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(makeButtons());
        auto* sides = new QHBoxLayout;
        sides->addLayout(makeSide(m_attacker, actor(), "attacker"), 1);
        sides->addLayout(makeSide(m_defender, target(), "defender"), 1);
        layout->addLayout(sides);
    }

    Result<Action> action() const override { return battle().rules().plays.officers ? charge(false) : inContact(); }

private:
    struct SideFields {
        QComboBox* support = nullptr;
        ModifierFields* modifiers = nullptr;

        std::optional<UnitId> supporter() const
        {
            const bool isNamed = support && support->currentIndex() > 0;
            return isNamed ? std::optional(UnitId{support->currentData().toString().toStdString()}) : std::nullopt;
        }
    };

    QLayout* makeButtons()
    {
        const bool closes = battle().rules().plays.officers;
        auto* row = new QHBoxLayout;
        row->setSpacing(5);
        FlatButton* go =
            playButton("go", closes ? Tr::tr("Charge") : Tr::tr("Melee"), true, [this] { return action(); });
        row->addWidget(go);
        setFocusProxy(go);
        if (battle().rules().plays.fire) {
            FlatButton* underFire =
                playButton("underFire", Tr::tr("Under fire"), false, [this] { return charge(true); });
            underFire->setToolTip(Tr::tr("The target fires first, and may stop the charge."));
            underFire->setEnabled(!refusalOf(battle(), Charge{m_melee, true}));
            row->addWidget(underFire);
        }
        if (closes) {
            FlatButton* contact = playButton("inContact", Tr::tr("Melee only"), false, [this] { return inContact(); });
            contact->setToolTip(Tr::tr("The units are in contact already, so there is no test to close."));
            row->addWidget(contact);
        }
        return row;
    }

    QLayout* makeSide(SideFields& fields, UnitIndex unit, const QString& name)
    {
        const RuleSet& rules = battle().rules();
        const UnitId& id = battle().unit(unit).id;
        const QString title = rules.plays.morale ? fill(Tr::tr("Support for %1, within %2"), id,
                                                        distanceText(ownLanguage(), rules, rules.melee.supportRange))
                                                 : unitName(battle(), unit);
        auto* column = new QVBoxLayout;
        column->setSpacing(3);
        column->addWidget(new Label(title, Label::Tone::Muted));
        if (rules.plays.morale) {
            column->addWidget(fields.support = makeSupports(unit));
            fields.support->setObjectName(name + "Support");
            fields.support->setAccessibleName(title);
        }
        column->addWidget(fields.modifiers =
                              new ModifierFields(rules, name + "Modifiers", Tr::tr("Modifiers") + u' ' + display(id)));
        connect(fields.modifiers, &ModifierFields::edited, this, &ActionForm::edited);
        return column;
    }

    QComboBox* makeSupports(UnitIndex unit)
    {
        // Its own troop is likeliest to be near, so that comes first.
        std::vector<UnitIndex> friends = battle().unitsOf(battle().sideOf(unit));
        std::ranges::stable_partition(
            friends, [&](UnitIndex it) { return battle().unit(it).troop == battle().unit(unit).troop; });
        auto* box = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItem(Tr::tr("No support"));
        for (const UnitIndex each : friends) {
            if (each != unit && battle().status(each) == Status::Steady)
                box->addItem(unitName(battle(), each), display(battle().unit(each).id));
        }
        connect(box, &QComboBox::currentIndexChanged, this, &ActionForm::edited);
        connect(&table(), &Table::supporterPicked, box, [this, box](UnitIndex picked) {
            // A second click takes it back.
            if (const int row = box->findData(display(battle().unit(picked).id)); row > 0)
                box->setCurrentIndex(row == box->currentIndex() ? 0 : row);
            setFocus();
        });
        return box;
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

    Result<Action> inContact() const
    {
        return melee().map([](const Melee& it) { return Action(it); });
    }

    Result<Action> charge(bool underFire) const
    {
        return melee().map([underFire](const Melee& it) { return Action(Charge{it, underFire}); });
    }

    Melee m_melee;
    SideFields m_attacker;
    SideFields m_defender;
};

} // namespace

ActionForm* meleeForm(Table& table)
{
    return new MeleeForm(table);
}

} // namespace battlesheet
