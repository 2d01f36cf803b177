#include "forms/armies/SideForm.h"

#include "armies/ArmyEdits.h"
#include "forms/armies/ArmyCheckPanel.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/ScenarioText.h"
#include "widgets/common/FormParts.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QScrollArea>

#include <utility>

namespace battlesheet {
namespace {

/// The Officers of any further troops are set in the army's own list.
constexpr std::size_t mostTroopsShown = 100;

} // namespace

SideForm::SideForm(const QString& title, const std::vector<ArmyList>& offered, const QStringList& labels,
                   QColor usualColour)
    : QGroupBox(title),
      m_offered(offered),
      m_usualColour(usualColour),
      m_choice(comboBox("army", 24)),
      m_colour(pushButton("colour", local.tr("Colour…"))),
      m_officers(new QScrollArea),
      m_check(new ArmyCheckPanel)
{
    m_choice->addItems(labels);
    m_choice->setAccessibleName(local.tr("Army"));
    m_officers->setWidgetResizable(true);
    m_officers->setFrameShape(QFrame::NoFrame);
    m_officers->setFocusPolicy(Qt::NoFocus);
    auto* top = new QHBoxLayout;
    top->addWidget(m_choice, 1);
    top->addWidget(m_colour);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_officers, 1);
    layout->addWidget(m_check);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &SideForm::choose);
    connect(m_colour, &QPushButton::clicked, this, [this] {
        if (const QColor picked = QColorDialog::getColor(colour(), this); picked.isValid()) {
            m_army.colour = picked.name().toStdString();
            showSwatch(*m_colour, colour());
        }
    });
}

int SideForm::choice() const
{
    return m_choice->currentIndex();
}

void SideForm::choose(int offer)
{
    take(offer, m_offered.at(offer).army);
    emit chosen();
}

void SideForm::swapWith(SideForm& other)
{
    const int offer = choice();
    // Each army keeps the colour that it is shown in.
    for (SideForm* side : {this, &other})
        side->m_army.colour = side->colour().name().toStdString();
    Army army = m_army;
    take(other.choice(), other.m_army);
    other.take(offer, std::move(army));
}

void SideForm::take(int offer, Army army)
{
    const QSignalBlocker quiet(m_choice);
    m_choice->setCurrentIndex(offer);
    m_army = std::move(army);
    showSwatch(*m_colour, colour());
    showOfficers();
}

QColor SideForm::colour() const
{
    return m_army.colour.empty() ? m_usualColour : QColor(display(m_army.colour));
}

void SideForm::setRules(const RuleSet& rules)
{
    m_rules = rules;
    showOfficers();
}

void SideForm::showOfficers()
{
    const bool hasOfficers = hasFeature(m_rules, Feature::Officers);
    QList<QSpinBox*> boxes;
    auto* list = new QWidget;
    auto* form = new QFormLayout(list);
    form->setContentsMargins({});
    const auto addRow = [&](const QString& text, const QString& name, int officers) {
        auto* label =
            new QLabel(fontMetrics().elidedText(text, Qt::ElideMiddle, 52 * fontMetrics().averageCharWidth()));
        label->setTextFormat(Qt::PlainText);
        QSpinBox* box = spinBox(name, 0, limits::officers);
        box->setAccessibleName(local.say("%1: %2", text, local.tr("Officers")));
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        box->setValue(officers);
        form->addRow(label, box);
        boxes << box;
        if (!hasOfficers)
            box->hide();
        return box;
    };
    form->addRow(Label::heading(local.tr("Troop"), 1),
                 Label::heading(hasOfficers ? local.tr("Officers") : QString(), 1));
    for (std::size_t at = 0; at < std::min(m_army.troops.size(), mostTroopsShown); ++at) {
        const TroopPlan& troop = m_army.troops[at];
        const QString text = (troop.name.empty() ? local.say("Troop %1", at + 1)
                                                 : formationName({.name = troop.name, .commander = troop.commander})) +
                             " · " + local.tr("%n unit(s)", nullptr, static_cast<int>(troop.units.size()));
        const QSpinBox* box =
            addRow(text, QString("officers%1").arg(at), troop.officers.value_or(m_rules.officers.perTroop));
        connect(box, &QSpinBox::valueChanged, this, [this, at](int officers) {
            shareOutOfficers(m_army, m_rules, static_cast<int>(at), officers);
            m_reserve->setValue(m_army.reserve);
            check();
        });
    }
    m_reserve = addRow(hasOfficers ? local.tr("Reserve") : QString(), "reserve", m_army.reserve);
    connect(m_reserve, &QSpinBox::valueChanged, this, [this](int officers) {
        m_army.reserve = officers;
        check();
    });
    m_officers->setWidget(list);
    // Controls that are made late would come last in the order of Tab.
    QWidget* before = m_colour;
    for (QSpinBox* box : std::as_const(boxes))
        setTabOrder(std::exchange(before, box), box);
    check();
}

void SideForm::check()
{
    m_check->check(m_army, m_rules);
    emit changed();
}

} // namespace battlesheet
