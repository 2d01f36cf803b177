#include "forms/armies/UnitsDialog.h"

#include "analysis/Measures.h"
#include "import/Vocabulary.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/NameListEdit.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace battlesheet {
namespace {

constexpr int mostAtOnce = 100;

} // namespace

UnitPlan newUnit(const Army& army, ArmyLine after, const RuleSet& rules)
{
    constexpr int usualStands = 3;
    if (const std::vector<UnitPlan>& units = army.troops.at(after.troop).units; !units.empty()) {
        const UnitPlan& like = after.unit ? units.at(*after.unit) : units.back();
        return {.type = like.type,
                .stands = like.stands,
                .figures = like.figures,
                .ranks = like.ranks,
                .player = like.player};
    }
    const UnitType* infantry = typeMeant(rules, "infantry");
    const UnitType& type = infantry ? *infantry : rules.types.front();
    if (lossUnitOf(rules) == LossUnit::Units)
        return {.type = type.id};
    return {.type = type.id, .stands = type.figuresPerStand == 1 ? 1 : usualStands};
}

UnitsDialog::UnitsDialog(ArmyModel& model, Task task, ArmyLines lines, QWidget* parent)
    : QDialog(parent),
      m_model(model),
      m_task(task),
      m_lines(std::move(lines)),
      m_name(lineEdit("name", limits::nameLength - 4)),
      m_type(comboBox("type", 24)),
      m_stands(spinBox("stands", 0, limits::figures)),
      m_figures(spinBox("figures", 0, limits::figures)),
      m_ranks(spinBox("ranks", 0, limits::figures)),
      m_player(lineEdit("player", limits::nameLength)),
      m_notes(lineEdit("notes", limits::noteLength))
{
    setObjectName("unitsDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    const QString blank = task == Task::Add ? local.tr("Automatic") : local.tr("Unchanged");
    for (QSpinBox* box : {m_stands, m_figures, m_ranks})
        box->setSpecialValueText(blank);
    listTypes(*m_type, model.rules(), task == Task::Edit ? blank : QString());

    auto* form = new QFormLayout(this);
    if (task == Task::Add) {
        setWindowTitle(local.tr("Add several units"));
        const UnitPlan like = newUnit(model.list().army, *m_lines.begin(), model.rules());
        m_count = spinBox("count", 1, mostAtOnce);
        m_count->setValue(fewestUnitsInTroop);
        form->addRow(local.tr("How many"), m_count);
        m_name->setPlaceholderText(local.tr("Each gets a number after it"));
        chooseId(*m_type, like.type);
        m_stands->setValue(like.stands.value_or(0));
        m_figures->setValue(like.figures.value_or(0));
        m_ranks->setValue(like.ranks);
        m_player->setText(display(like.player));
    } else {
        m_lines = unitsAmong(model.list().army, m_lines);
        setWindowTitle(local.tr("Edit %n unit(s)", nullptr, static_cast<int>(m_lines.size())));
        for (QLineEdit* edit : {m_name, m_player, m_notes})
            edit->setPlaceholderText(blank);
    }
    form->addRow(local.tr("Name"), m_name);
    form->addRow(local.tr("Type"), m_type);
    form->addRow(local.tr("Stands"), m_stands);
    form->addRow(local.tr("Figures"), m_figures);
    form->addRow(local.tr("Ranks"), m_ranks);
    for (QSpinBox* box : {m_stands, m_figures, m_ranks})
        form->setRowVisible(box, model.isUseful(ArmyModel::Stands));
    addProfileFields(*form, blank);
    form->addRow(local.tr("Player"), m_player);
    form->addRow(local.tr("Notes"), m_notes);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(m_problem = new StatusNote("unitsProblem"));
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // The lines may mean other units after another window's change.
    connect(&model, &ArmyModel::modelReset, this, [this] {
        if (isVisible())
            reject();
    });
}

void UnitsDialog::addProfileFields(QFormLayout& form, const QString& blank)
{
    for (int column = ArmyModel::FieldCount; column < m_model.columnCount(); ++column) {
        if (!m_model.isUseful(column) || m_model.profileFieldAt(column)->hasLines())
            continue;
        const ProfileField& field = *m_model.profileFieldAt(column);
        auto* edit = new NameListEdit;
        edit->setObjectName("profile " + QString::number(column - ArmyModel::FieldCount));
        edit->setAccessibleName(field.title());
        edit->setPlaceholderText(blank);
        if (field.kind == ProfileField::Kind::Traits)
            edit->offer(localNames(m_model.rules().traits));

        form.addRow(new Label(field.title()), m_profile[column] = edit);
    }
}

void UnitsDialog::accept()
{
    for (const auto& [column, edit] : m_profile) {
        Profile trial;
        if (const auto set = m_model.profileFieldAt(column)->set(trial, m_model.rules(), edit->text());
            !set && edit->text().trimmed() != "-") {
            m_problem->warn(set.error().within(edit->accessibleName()).message());
            return;
        }
    }
    QDialog::accept();
    m_model.edit([this](ArmyList& list) {
        if (m_task == Task::Add)
            return addTo(list.army);
        setFields(list.army, m_lines);
        return m_lines;
    });
}

ArmyLines UnitsDialog::addTo(Army& army) const
{
    const UnitPlan blank{.stands = m_figures->value() == 0 && m_model.isUseful(ArmyModel::Stands) ? std::optional(1)
                                                                                                  : std::nullopt};
    ArmyLines added = insertUnits(army, *m_lines.begin(), std::vector(m_count->value(), blank));
    setFields(army, added);
    int number = 0;
    for (const ArmyLine line : added) {
        if (std::string& name = army.troops[line.troop].units[*line.unit].name; !name.empty() && added.size() > 1)
            name += ' ' + std::to_string(++number);
    }
    return added;
}

void UnitsDialog::setFields(Army& army, const ArmyLines& units) const
{
    const auto count = [](const QSpinBox* box) { return box->value() > 0 ? QString::number(box->value()) : QString(); };
    for (const auto& [field, value] : {std::pair(ArmyModel::Name, m_name->text()),
                                       {ArmyModel::Type, m_type->currentData().toString()},
                                       {ArmyModel::Stands, count(m_stands)},
                                       {ArmyModel::Figures, count(m_figures)},
                                       {ArmyModel::Ranks, count(m_ranks)},
                                       {ArmyModel::Player, m_player->text()},
                                       {ArmyModel::Notes, m_notes->text()}}) {
        if (value.isEmpty())
            continue;
        for (const ArmyLine line : units)
            m_model.setField(army, line, field, value);
    }
    for (const auto& [column, edit] : m_profile) {
        // A dash takes out what the units have, as an empty field cannot.
        const QString typed = edit->text().trimmed();
        for (const ArmyLine line : typed.isEmpty() ? ArmyLines() : units)
            m_model.setField(army, line, static_cast<ArmyModel::Field>(column), typed == "-" ? QString() : typed);
    }
}

} // namespace battlesheet
