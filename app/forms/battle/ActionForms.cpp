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

QWidget* formFor(Seat& seat)
{
    // A shot's modifiers are asked for while its target is picked, so that it is still three clicks.
    if (const auto* aiming = seat.at<Aiming>(); aiming && aiming->verb == Verb::Fire) {
        auto* fields = new ModifierFields(modifiersFor(seat.battle().rules(), ModifierUse::Fire), "modifiers",
                                          Tr::tr("Modifiers"));
        QObject::connect(fields, &ModifierFields::edited, &seat,
                         [&seat, fields] { seat.setModifiers(fields->modifiers()); });
        return fields;
    }
    const auto* preparing = seat.at<Preparing>();
    if (!preparing)
        return nullptr;
    if (preparing->verb == Verb::Bombard)
        return bombardForm(seat);
    return preparing->verb == Verb::Volley ? volleyForm(seat) : meleeForm(seat);
}

FlatButton* ActionForm::goButton(const QString& text)
{
    auto* button = new FlatButton(text, FlatButton::Look::Primary, this);
    button->setObjectName("go");
    connect(button, &FlatButton::clicked, &m_seat, &Seat::confirm);
    return button;
}

void ActionForm::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_seat.confirm();
    else
        QWidget::keyPressEvent(event);
}

ModifierFields::ModifierFields(const std::vector<NamedModifier>& offered, const QString& name, const QString& label)
    : m_own(new QLineEdit)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (const NamedModifier& modifier : offered) {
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
