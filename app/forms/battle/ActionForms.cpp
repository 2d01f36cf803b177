#include "forms/battle/ActionForms.h"

#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "text/TypedNumbers.h"
#include "widgets/common/FlatButton.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace battlesheet {
namespace {

/// Shown while the target is being picked, so that a shot is still three clicks.
class FireForm : public ActionForm {
public:
    explicit FireForm(Table& table) : ActionForm(table)
    {
        auto* fields = new ModifierFields(battle().rules(), "modifiers", Tr::tr("Modifiers"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(fields);
        connect(fields, &ModifierFields::edited, this, [this, fields] {
            this->table().setFireModifiers(fields->modifiers());
            emit edited();
        });
    }

    Result<Action> action() const override { return failure(Tr::tr("Which unit is the target?")); }
};

} // namespace

ActionForm* formFor(Table& table)
{
    if (table.stage() == Table::Stage::Aiming && table.verb() == Verb::Fire)
        return new FireForm(table);
    if (table.stage() != Table::Stage::Preparing)
        return nullptr;
    if (table.verb() == Verb::Bombard)
        return bombardForm(table);
    return table.verb() == Verb::Volley ? volleyForm(table) : meleeForm(table);
}

void ActionForm::play(const Result<Action>& action)
{
    action ? m_table.play({*action}) : m_table.complain(action.error().cause);
}

FlatButton* ActionForm::playButton(const char* name, const QString& text, bool primary,
                                   const std::function<Result<Action>()>& make)
{
    auto* button = new FlatButton(text, primary ? FlatButton::Look::Primary : FlatButton::Look::Pill, this);
    button->setObjectName(name);
    connect(button, &FlatButton::clicked, this, [this, make] { play(make()); });
    return button;
}

void ActionForm::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play(action());
    else
        QWidget::keyPressEvent(event);
}

ModifierFields::ModifierFields(const RuleSet& rules, const QString& name, const QString& label) : m_own(new QLineEdit)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (const NamedModifier& modifier : rules.modifiers) {
        auto* box =
            new QCheckBox(plainLabel(localName(modifier.name) + u' ' + signedText(ownLanguage(), modifier.value)));
        box->setObjectName(name + u'/' + display(modifier.id));
        connect(box, &QCheckBox::toggled, this, &ModifierFields::edited);
        layout->addWidget(m_named.emplace_back(box, modifier.id).first);
    }
    m_own->setObjectName(name);
    m_own->setAccessibleName(label);
    m_own->setPlaceholderText(Tr::tr("Modifiers") + ": +10 −5");
    connect(m_own, &QLineEdit::textChanged, this, &ModifierFields::edited);
    layout->addWidget(m_own);
}

Result<Modifiers> ModifierFields::modifiers() const
{
    return typedModifiers(m_own->text()).map([this](Modifiers all) {
        for (const auto& [box, id] : m_named) {
            if (box->isChecked())
                all.emplace_back(id);
        }
        return all;
    });
}

} // namespace battlesheet
