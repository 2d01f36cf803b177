#include "widgets/review/ActionEditor.h"

#include "formats/ActionJson.h"
#include "render/OwnLanguage.h"
#include "rules/Features.h"
#include "rules/SizeLimits.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

/// A form has no room for the throws of a whole army. Such a test is struck out, or left alone.
constexpr std::size_t mostThrowsShown = 24;

struct Thrown {
    QString label;
    Throw roll;
};

QString testName(TestKind kind)
{
    switch (kind) {
    case TestKind::Morale: return Tr::tr("Morale");
    case TestKind::Rally: return phaseName(ownLanguage(), Phase::Rally);
    case TestKind::Support: return Tr::tr("Support");
    default: return Tr::tr("Control");
    }
}

std::vector<Thrown> throwsIn(const Battle& battle, const Effects& effects)
{
    std::vector<Thrown> thrown;
    const auto add = [&](const auto& id, const QString& what, const Throw& roll) {
        thrown.push_back({fill(Tr::tr("%1: %2"), id, what), roll});
    };
    for (const Effect& effect : effects) {
        std::visit(Overloaded{
                       [&](const Tested& it) {
                           add(it.unit ? battle.unit(*it.unit).id.text : battle.troop(it.troop).name, testName(it.kind),
                               it.roll);
                       },
                       [&](const Rolled& it) {
                           add(battle.unit(it.unit).id, it.kind == SumKind::Score ? Tr::tr("Score") : Tr::tr("Hit"),
                               it.roll);
                       },
                       [&](const Evaded& it) { add(battle.unit(it.unit).id, Tr::tr("Evading"), it.roll); },
                       [&](const Bombarded& it) { add(battle.unit(it.unit).id, Tr::tr("Artillery"), it.roll); },
                       [](const auto&) {},
                   },
                   effect);
    }
    return thrown;
}

bool isMelee(const Action& action)
{
    return std::holds_alternative<Melee>(action) || std::holds_alternative<Charge>(action);
}

} // namespace

ActionEditor::ActionEditor(const Battle& before, const Entry& entry)
    : m_original(writeAction(entry.action)), m_form(new QFormLayout), m_diceForm(new QFormLayout)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_form);
    layout->addLayout(m_diceForm);
    layout->addStretch();
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    addNames(before, entry.action);
    addNumbers(before.rules(), entry.action);
    if (const auto thrown = throwsIn(before, entry.effects); !thrown.empty() && thrown.size() <= mostThrowsShown) {
        m_diceForm->addRow(Label::heading(Tr::tr("Dice")));
        for (const auto& [label, roll] : thrown) {
            const bool isArtillery = roll.name == ThrowName::Artillery;
            QSpinBox* box =
                watchedSpinBox("throw " + QString::number(m_throws.size() + 1), isArtillery || roll.verdict ? 0 : 1,
                               isArtillery ? limits::hitTotal : Dice::percentageMaximum, roll.total);
            // A test that was told in a word has no number, and stays so until one is given.
            if (roll.verdict)
                box->setSpecialValueText(verdictName(ownLanguage(), *roll.verdict));
            box->setAccessibleName(label);
            m_diceForm->addRow(new Label(label), box);
            m_throws.emplace_back(roll, box);
        }
    }
}

void ActionEditor::addNames(const Battle& battle, const Action& action)
{
    Options units;
    for (const UnitIndex unit : battle.units())
        units.emplace_back(unitName(battle, unit), display(battle.unit(unit).id));
    Options troops;
    for (const Troop& troop : battle.order().troops)
        troops.emplace_back(display(battle.side(troop.side).name) + " · " +
                                labelWithinSide(battle, *battle.find(troop.id)),
                            display(troop.id));
    Options posts = troops;
    posts.emplace_back(postName(ownLanguage(), battle, {}), display(reserveId));
    Options sides;
    for (const Side& side : battle.order().sides)
        sides.emplace_back(display(side.name), display(side.id));
    const auto named = [](const auto& items) {
        Options options;
        for (const auto& item : items)
            options.emplace_back(localName(item.name), display(item.id));
        return options;
    };

    const auto offer = [this](const QString& key, const QString& label, const Options& options) {
        if (m_original.value(key).isString())
            addChoice(key, label, options);
    };
    offer("side", Tr::tr("Side"), sides);
    sides.emplace_back(Tr::tr("Nobody"), display(drawId));
    offer("winner", Tr::tr("Winner"), sides);
    offer("objective", Tr::tr("Objective"), named(battle.staging().objectives));
    offer("unit", Tr::tr("Unit"), units);
    offer("target", Tr::tr("Target"), units);
    offer("troop", Tr::tr("Troop"), troops);
    offer("from", Tr::tr("From"), posts);
    offer("to", Tr::tr("To"), posts);
    offer("at", Tr::tr("Troop"), posts);
    offer("ammo", Tr::tr("Shot"),
          {{ammoName(ownLanguage(), Ammo::Ball), "ball"}, {ammoName(ownLanguage(), Ammo::Canister), "canister"}});
    offer("posture", Tr::tr("Posture"), named(battle.rules().artillery.postures));
    offer("track", Tr::tr("Track"), named(battle.rules().tracks));
    offer("marker", Tr::tr("Marker"), named(battle.rules().markers));
    offer("status", Tr::tr("State"),
          {{statusName(ownLanguage(), Status::Steady), "steady"},
           {statusName(ownLanguage(), Status::FallingBack), "falling-back"}});
    if (isMelee(action) && hasFeature(battle.rules(), Feature::Support)) {
        units.insert(units.begin(), {Tr::tr("None"), {}});
        addChoice("attackerSupport", Tr::tr("Attacker’s support"), units);
        addChoice("defenderSupport", Tr::tr("Defender’s support"), units);
    }
}

void ActionEditor::addNumbers(const RuleSet& rules, const Action& action)
{
    addWhole("total", Tr::tr("Total"), -limits::hitTotal, limits::hitTotal);
    addWhole("boxes", Tr::tr("Boxes"), -limits::figures, limits::figures);
    if (m_original.contains("more"))
        addModifiers("more", Tr::tr("Further hits"));
    if (m_original.contains("on"))
        addTick("on", Tr::tr("The marker is set"));
    addText("note", Tr::tr("Note on its card"));
    addWhole("figures", Tr::tr("Figures"), -limits::figures, limits::figures);
    addWhole("count", Tr::tr("Officers"), -limits::officers, limits::officers);
    addWhole("firers", Tr::tr("Firers"), 1, limits::figures);
    addWhole("replyFirers", Tr::tr("Firers in reply"), 1, limits::figures);
    addDecimal("range",
               rules.options.tableUnit == TableUnit::Inches ? Tr::tr("Range in inches") : Tr::tr("Range in cm"),
               limits::range);
    addDecimal("percent", Tr::tr("Percentage"), 100);
    addDecimal("replyPercent", Tr::tr("Percentage in reply"), 100);
    addWhole("bound", Tr::tr("Comes on in bound"), 1, limits::bounds);
    addText("reason", Tr::tr("Reason"));
    addText("name", Tr::tr("Name"));
    addText("text", Tr::tr("Note"));
    if (m_original.contains("box"))
        addBox({limits::sets, rules.sheet.bands});
    if (std::holds_alternative<Fire>(action))
        addModifiers("modifiers", Tr::tr("Modifiers"));
    if (isMelee(action)) {
        addModifiers("attackerModifiers", Tr::tr("Attacker’s modifiers"));
        addModifiers("defenderModifiers", Tr::tr("Defender’s modifiers"));
    }
    if (std::holds_alternative<Charge>(action) && hasFeature(rules, Feature::DefensiveFire)) {
        addTick("defensiveFire", Tr::tr("Defensive fire"));
        addModifiers("fireModifiers", Tr::tr("Its modifiers"));
    }
}

void ActionEditor::addChoice(const QString& key, const QString& label, const Options& options)
{
    QComboBox* box = comboBox(key);
    for (const auto& [name, id] : options)
        box->addItem(name, id);
    box->setCurrentIndex(std::max(0, box->findData(m_original.value(key).toString())));
    connect(box, &QComboBox::currentIndexChanged, this, &ActionEditor::changed);
    m_form->addRow(label, box);
    m_readers[key] = [box] {
        const QString id = box->currentData().toString();
        return id.isEmpty() ? QJsonValue() : QJsonValue(id);
    };
}

QSpinBox* ActionEditor::watchedSpinBox(const QString& name, int least, int most, int value)
{
    QSpinBox* box = spinBox(name, least, most);
    box->setValue(value);
    box->setKeyboardTracking(true);
    connect(box, &QSpinBox::valueChanged, this, &ActionEditor::changed);
    return box;
}

void ActionEditor::addWhole(const QString& key, const QString& label, int least, int most)
{
    if (!m_original.contains(key))
        return;
    QSpinBox* box = watchedSpinBox(key, least, most, m_original.value(key).toInt());
    m_form->addRow(label, box);
    m_readers[key] = [box] { return box->value(); };
}

void ActionEditor::addDecimal(const QString& key, const QString& label, int most)
{
    if (!m_original.contains(key))
        return;
    const double value = m_original.value(key).toDouble();
    auto* box = new QDoubleSpinBox;
    box->setObjectName(key);
    box->setDecimals(qRound(value * Decimal::scale) % (Decimal::scale / 100) == 0 ? 2 : Decimal::places);
    box->setRange(0, most);
    box->setValue(value);
    connect(box, &QDoubleSpinBox::valueChanged, this, &ActionEditor::changed);
    m_form->addRow(label, box);
    m_readers[key] = [box] { return box->value(); };
}

void ActionEditor::addModifiers(const QString& key, const QString& label)
{
    auto* line = new QLineEdit(m_original.value(key).toVariant().toStringList().join(", "));
    line->setObjectName(key);
    line->setPlaceholderText("+10, -5");
    connect(line, &QLineEdit::textChanged, this, &ActionEditor::changed);
    m_form->addRow(label, line);
    m_readers[key] = [line] {
        static const QRegularExpression separator("[,;\\s]+");
        QJsonArray modifiers;
        for (const QString& word : line->text().replace(u'−', u'-').split(separator, Qt::SkipEmptyParts)) {
            bool isNumber = false;
            const int number = word.toInt(&isNumber);
            modifiers.append(isNumber ? QJsonValue(number) : QJsonValue(word));
        }
        return modifiers;
    };
}

void ActionEditor::addBox(const SheetShape& shape)
{
    const QJsonArray was = m_original.value("box").toArray();
    std::vector<QSpinBox*> numbers;
    for (const auto& [label, most] : {std::pair(Tr::tr("Set"), shape.sets), std::pair(Tr::tr("Row"), shape.rows()),
                                      std::pair(Tr::tr("Box"), shape.rows())}) {
        const auto place = std::ssize(numbers);
        numbers.push_back(watchedSpinBox("box " + QString::number(place + 1), 1, most, was.at(place).toInt()));
        m_form->addRow(label, numbers.back());
    }
    m_readers["box"] = [numbers] { return QJsonArray{numbers[0]->value(), numbers[1]->value(), numbers[2]->value()}; };
}

void ActionEditor::addText(const QString& key, const QString& label)
{
    if (!m_original.contains(key))
        return;
    auto* words = new QPlainTextEdit(m_original.value(key).toString());
    words->setObjectName(key);
    words->setTabChangesFocus(true);
    connect(words, &QPlainTextEdit::textChanged, this, &ActionEditor::changed);
    m_form->addRow(label, words);
    m_readers[key] = [words] { return words->toPlainText(); };
}

void ActionEditor::addTick(const QString& key, const QString& label)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(key);
    box->setChecked(m_original.value(key).toBool());
    connect(box, &QCheckBox::toggled, this, &ActionEditor::changed);
    m_form->addRow(box);
    m_readers[key] = [box] { return box->isChecked(); };
}

Result<Request> ActionEditor::request() const
{
    QJsonObject line = m_original;
    for (const auto& [key, read] : m_readers)
        line[key] = read();

    // Throws of one name are matched in order, so where one of them changes all are given.
    std::set<ThrowName> changedNames;
    for (const auto& [roll, box] : m_throws) {
        if (box->value() != roll.total)
            changedNames.insert(roll.name);
    }
    return readRequest(line).map([&](Request request) {
        for (const auto& [roll, box] : m_throws) {
            if (changedNames.contains(roll.name))
                request.given.emplace_back(box->value() == roll.total ? roll : Throw{roll.name, box->value()});
        }
        return request;
    });
}

} // namespace battlesheet
