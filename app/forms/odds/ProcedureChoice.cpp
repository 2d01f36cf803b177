#include "forms/odds/ProcedureChoice.h"

#include "analysis/Trials.h"
#include "widgets/battle/FieldsView.h"
#include "widgets/common/FormParts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace battlesheet {
namespace {

void relist(QComboBox& box, const std::vector<FormOption>& options)
{
    const QSignalBlocker quiet(box);
    const QVariant before = box.currentData();
    box.clear();
    for (const FormOption& option : options)
        box.addItem(option.name, option.id);
    box.setCurrentIndex(std::max(0, box.findData(before)));
}

} // namespace

ProcedureChoice::ProcedureChoice()
    : m_procedure(comboBox("oddsProcedure", 18)),
      m_said(comboBox("oddsSaid", 18)),
      m_harm(spinBox("oddsHarm", 0, limits::trackBoxes)),
      m_fields(new FieldsView(FieldsView::Typing::AtEachKey))
{
    auto* form = new QFormLayout;
    form->addRow(local.tr("Procedure"), m_procedure);
    form->addRow(local.tr("Result"), m_said);
    form->addRow(local.tr("Harm so far"), m_harm);
    auto* line = new QHBoxLayout(this);
    line->addLayout(form, 1);
    line->addSpacing(fontMetrics().height());
    line->addWidget(m_fields, 1);
    line->addStretch(1);
    connect(m_procedure, &QComboBox::currentIndexChanged, this, [this] {
        m_filled.clear();
        emit edited();
    });
    connect(m_said, &QComboBox::currentIndexChanged, this, &ProcedureChoice::edited);
    connect(m_harm, &QSpinBox::valueChanged, this, &ProcedureChoice::edited);
    connect(m_fields, &FieldsView::edited, this, [this](const QString& key, const QStringList& values) {
        m_filled[key] = values;
        emit edited();
    });
}

ProcedureQuestion ProcedureChoice::questionFor(const std::vector<RuleSet>& ruleSets)
{
    std::vector<FormOption> procedures;
    for (const RuleSet& rules : ruleSets) {
        for (const Procedure& it : rules.procedures) {
            if (it.offered && std::ranges::count(procedures, display(it.id), &FormOption::id) == 0)
                procedures.push_back({display(it.id), local.shippedName(it.name)});
        }
    }
    relist(*m_procedure, procedures);
    setEnabled(!procedures.empty());
    ProcedureQuestion question{.procedure = chosenId(*m_procedure), .harm = m_harm->value()};
    const auto rules = std::ranges::find_if(
        ruleSets, [&](const RuleSet& it) { return findById(it.procedures, question.procedure) != nullptr; });
    if (rules == ruleSets.end()) {
        m_fields->setFields({});
        return question;
    }
    const Procedure& procedure = *findById(rules->procedures, question.procedure);
    std::vector<FormOption> results{{"", local.tr("Harm and destruction")}};
    for (const std::string& text : procedure.target ? sayingsOf(*rules, procedure.id) : std::vector<std::string>())
        results.push_back({display(text), local.shippedName(text)});
    relist(*m_said, results);
    question.said = chosenId(*m_said);
    if (const auto battle = trialBattle(*rules, procedure, rules->types.front(), rules->types.front(), 0)) {
        ActionForm form = formOf({local, *battle}, trialAct(procedure), FormUse::Preparing, m_filled);
        // Each type uses its first.
        std::erase_if(form.fields, [](const FormField& it) { return it.key == u"weapon"; });
        m_fields->setFields(form.fields);
        question.with = std::get<Act>(form.action.value_or(Act())).with;
    }
    return question;
}

} // namespace battlesheet
