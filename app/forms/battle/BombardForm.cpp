#include "forms/battle/ActionForms.h"
#include "render/OwnLanguage.h"
#include "rules/Artillery.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "text/TypedNumbers.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace battlesheet {
namespace {

class BombardForm : public ActionForm {
public:
    explicit BombardForm(Seat& seat) : ActionForm(seat), m_postures(posturesFor(battle(), target()))
    {
        m_shot = std::get<Bombard>(seat.at<Preparing>()->action);
        for (const Ammo ammo : {Ammo::Ball, Ammo::Canister})
            m_ammo->addItem(ammoName(ownLanguage(), ammo));
        m_ammo->setCurrentIndex(qToUnderlying(m_shot.ammo));
        for (const Posture& posture : m_postures) {
            m_posture->addItem(localName(posture.name));
            if (posture.id == m_shot.posture)
                m_posture->setCurrentIndex(m_posture->count() - 1);
        }
        if (m_shot.range > Decimal())
            m_range->setText(distanceText(ownLanguage(), battle().rules(), m_shot.range));
        m_range->selectAll();
        m_posture->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_before->setObjectName("before");

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(3);
        addField(grid, 0, m_range, "range",
                 Tr::tr("Range") + " (" + distanceUnitName(ownLanguage(), battle().rules()) + u')');
        addField(grid, 1, m_ammo, "ammo", Tr::tr("Shot"));
        addField(grid, 2, m_posture, "posture", Tr::tr("Target"));
        grid->addWidget(m_before, 2, 0, 1, 2);
        grid->addWidget(goButton(Tr::tr("Throw the dice")), 2, 2);
        setFocusProxy(m_range);

        connect(m_range, &QLineEdit::textChanged, this, &BombardForm::refresh);
        connect(m_ammo, &QComboBox::currentIndexChanged, this, &BombardForm::refresh);
        connect(m_posture, &QComboBox::currentIndexChanged, this, &BombardForm::refresh);
        refresh();
    }

private:
    Result<Action> action() const
    {
        if (m_range->text().trimmed().isEmpty())
            return failure(Tr::tr("What is the range?"));
        return range().map([this](Decimal it) { return Action(shotAt(it)); });
    }

    static void addField(QGridLayout* grid, int column, QWidget* field, const char* name, const QString& label)
    {
        field->setObjectName(name);
        field->setAccessibleName(label);
        grid->addWidget(new Label(label, Label::Tone::Muted), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column, column == 2 ? 3 : 2);
    }

    Result<Decimal> range() const { return typedDistance(ownLanguage(), battle().rules(), m_range->text()); }

    Bombard shotAt(Decimal distance) const
    {
        return {m_shot.unit, m_shot.target, static_cast<Ammo>(m_ammo->currentIndex()),
                m_postures.at(m_posture->currentIndex()).id, distance};
    }

    /// The engine's own prompt says what to pick up, so the form needs no table.
    void refresh()
    {
        const Resolution asked = resolve(battle(), shotAt(range().value_or(Decimal{})));
        m_before->setTone(asked.refusal ? Label::Tone::Warning : Label::Tone::Plain);
        if (asked.refusal) {
            m_before->setText(explain(*asked.refusal).cause);
        } else {
            const auto& prompt = std::get<ThrowPrompt>(*asked.prompt);
            const ArtilleryRules& rules = battle().rules().artillery;
            const int most = std::get<ArtilleryStake>(prompt.stake).maximum;
            QStringList parts{Tr::tr("%n average (die|dice)", nullptr, prompt.dice.count())};
            if (const auto distance = range())
                parts << fill(Tr::tr("%1 yards"), yardsAt(rules, *distance));
            m_before->setText(parts.join(" · ") + u'\n' + Tr::tr("At most %n figure(s)", nullptr, most) + " (" +
                              Tr::tr("%n (man|men)", nullptr, most * rules.menPerFigure) + u')');
        }
        seat().prepare(action());
    }

    std::vector<Posture> m_postures;
    Bombard m_shot;
    QLineEdit* m_range = new QLineEdit;
    QComboBox* m_ammo = new QComboBox;
    QComboBox* m_posture = new QComboBox;
    Label* m_before = new Label;
};

} // namespace

ActionForm* bombardForm(Seat& seat)
{
    return new BombardForm(seat);
}

} // namespace battlesheet
