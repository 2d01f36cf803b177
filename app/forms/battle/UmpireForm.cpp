#include "forms/battle/UmpireForm.h"

#include "text/Language.h"
#include "text/Names.h"
#include "widgets/common/Labels.h"

#include <QDialogButtonBox>

namespace battlesheet {

UmpireForm::UmpireForm(const QString& title, QWidget* parent) : QDialog(parent), m_form(new QFormLayout(this))
{
    setObjectName("umpireForm");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().averageCharWidth() * 72);
}

QLineEdit* UmpireForm::addName(const std::string& name)
{
    auto* field = add<QLineEdit>("name", local.tr("Name"));
    field->setText(display(name));
    field->selectAll();
    return field;
}

QComboBox* UmpireForm::addChoice(const char* name, const QString& label)
{
    auto* box = add<QComboBox>(name, label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QComboBox* UmpireForm::addTroops(const Battle& battle, std::optional<SideIndex> side, TroopIndex current)
{
    QComboBox* box = addChoice("troop", local.tr("Troop"));
    box->setMinimumContentsLength(40);
    for (const Troop& troop : battle.order().troops) {
        if (!side || troop.side == side)
            box->addItem(display(troop.id) + u' ' + labelWithinSide(battle, *battle.find(troop.id)) + " · " +
                             display(battle.side(troop.side).name),
                         display(troop.id));
    }
    box->setCurrentIndex(box->findData(display(battle.troop(current).id)));
    return box;
}

QSpinBox* UmpireForm::addCount(const char* name, const QString& label, int most, int value, const QString& none)
{
    auto* box = add<QSpinBox>(name, label);
    box->setRange(none.isEmpty() ? 1 : 0, most);
    box->setSpecialValueText(none);
    box->setValue(value);
    return box;
}

void UmpireForm::showFor(Seat& seat, const std::function<std::optional<Action>()>& action)
{
    showToPlay(seat, [&seat, action] {
        const auto wanted = action();
        return !wanted || seat.play({*wanted});
    });
}

void UmpireForm::showToPlay(Seat& seat, const std::function<bool()>& play)
{
    auto* problem = new Label({}, Label::Tone::Warning);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_form->addRow(problem);
    m_form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &seat, play, problem] {
        if (play())
            accept();
        else
            problem->setText(seat.problem());
    });
    show();
}

} // namespace battlesheet
