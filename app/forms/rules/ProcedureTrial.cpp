#include "forms/rules/ProcedureTrial.h"

#include "battle/Answerers.h"
#include "battle/Resolve.h"
#include "rules/Harm.h"
#include "text/ActText.h"
#include "text/Narration.h"
#include "text/ProcedureText.h"
#include "text/Sums.h"
#include "widgets/battle/FieldsView.h"
#include "widgets/common/FormParts.h"
#include "widgets/odds/OddsView.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace battlesheet {
namespace {

QString referenceText(const RuleSet& rules, const Procedure& procedure)
{
    QStringList lines;
    for (const ProcedureLine& line : linesOf(local, rules, procedure)) {
        lines << line.text;
        for (const auto& [when, then] : line.rows)
            lines << "• " + when + " → " + then;
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

ProcedureTrial::ProcedureTrial(QWidget* parent)
    : QWidget(parent),
      m_unit(comboBox("trialUnit", 10)),
      m_target(comboBox("trialTarget", 10)),
      m_harm(spinBox("trialHarm", 0, limits::trackBoxes)),
      m_form(new QFormLayout),
      m_fields(new FieldsView(FieldsView::Typing::AtEachKey)),
      m_problem(new Label({}, Label::Tone::Warning)),
      m_odds(new OddsView),
      m_thrown(new Label),
      m_reference(new Label({}, Label::Tone::Muted))
{
    m_pool.setMaxThreadCount(1);
    m_fields->keepToOneColumn();
    m_problem->setObjectName("trialProblem");
    m_thrown->setObjectName("trialThrown");
    m_reference->setObjectName("trialReference");
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_form->addRow(local.tr("Unit"), m_unit);
    m_form->addRow(local.tr("Target"), m_target);
    m_form->addRow(local.tr("Harm so far"), m_harm);
    QPushButton* once = pushButton("throwOnce", local.tr("Throw it once"));
    QPushButton* all = pushButton("everyType", local.tr("Every type against every type"));

    auto* column = new QVBoxLayout(this);
    column->addWidget(Label::heading(local.tr("Try it")));
    column->addLayout(m_form);
    for (QWidget* each :
         std::initializer_list<QWidget*>{m_fields, m_problem, m_odds, once, m_thrown, all,
                                         Label::heading(local.tr("On the quick reference")), m_reference})
        column->addWidget(each);
    column->addStretch(1);

    for (const QComboBox* box : {m_unit, m_target})
        connect(box, &QComboBox::currentIndexChanged, this, &ProcedureTrial::refresh);
    connect(m_harm, &QSpinBox::valueChanged, this, &ProcedureTrial::refresh);
    connect(m_fields, &FieldsView::edited, this, [this](const QString& key, const QStringList& values) {
        m_filled[key] = values;
        refresh();
    });
    connect(once, &QPushButton::clicked, this, &ProcedureTrial::throwOnce);
    connect(all, &QPushButton::clicked, this, &ProcedureTrial::oddsWanted);
}

ProcedureTrial::~ProcedureTrial()
{
    m_pool.clear();
    m_pool.waitForDone();
}

void ProcedureTrial::setProcedure(const RuleSet& rules, const std::string& id)
{
    if (rules == m_rules && id == m_id)
        return;
    if (std::exchange(m_id, id) != id)
        m_filled.clear();
    m_rules = rules;
    listTypes(*m_unit, rules);
    listTypes(*m_target, rules);
    refresh();
}

void ProcedureTrial::refresh()
{
    const Procedure* procedure = findById(m_rules.procedures, m_id);
    m_trial.reset();
    m_thrown->showText({});
    ++m_question;
    setEnabled(procedure != nullptr);
    if (!procedure)
        return;
    m_form->setRowVisible(m_target, procedure->target.has_value());
    m_form->setRowVisible(m_harm, hasHarmRecord(m_rules));
    m_reference->setText(referenceText(m_rules, *procedure));

    // One that is only run by others can be tried too.
    RuleSet rules = m_rules;
    rules.procedures.at(placeById(rules.procedures, m_id).value()).offered = true;
    const auto battle = trialBattle(rules, *procedure, rules.types.at(m_unit->currentIndex()),
                                    rules.types.at(m_target->currentIndex()), m_harm->value());
    const ActionForm form = battle ? formOf({local, *battle}, trialAct(*procedure), FormUse::Preparing, m_filled)
                                   : ActionForm{.action = failure(explain(local, battle.error()))};
    m_fields->setFields(form.fields);
    m_problem->showText(form.action ? form.note : form.action.error().cause);
    if (!form.action || form.isRefused) {
        m_odds->setOdds({});
        return;
    }
    m_trial.emplace(*battle, std::get<Act>(*form.action));
    askOdds();
}

void ProcedureTrial::askOdds()
{
    m_pool.clear();
    m_pool.start([this, question = m_question, trial = m_trial.value()] {
        QMetaObject::invokeMethod(this, [this, question, odds = oddsOfAct(trial.first, trial.second)] {
            if (question != m_question)
                return;
            m_odds->setOdds(odds ? summaryOf(local, m_trial->first, m_trial->second, *odds) : OddsSummary(),
                            local.tr("Odds"));
            m_problem->showText(odds ? QString() : explain(local, odds.error()).cause);
        });
    });
}

void ProcedureTrial::throwOnce()
{
    if (!m_trial)
        return;
    const auto& [battle, act] = *m_trial;
    const Resolution played = resolve(battle, act, givenOrApp({}, QRandomGenerator::global()->generate()));
    QStringList lines;
    for (const SumLine& line : sumLines(local, played.battle, played.effects))
        lines << local.say("%1: %2", line.label, line.value);
    lines << (played.refusal ? explain(local, *played.refusal).cause
                             : shortOutcomeText(local, played.battle, {act, played.answers, played.effects}));
    m_thrown->showText(lines.join(u'\n'));
}

} // namespace battlesheet
