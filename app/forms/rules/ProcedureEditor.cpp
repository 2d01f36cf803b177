#include "forms/rules/ProcedureEditor.h"

#include "formats/Shipped.h"
#include "forms/rules/ProcedureTrial.h"
#include "models/rules/ProcedureEdits.h"
#include "render/Text.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"
#include "widgets/rules/PathFields.h"
#include "widgets/rules/RuleListEditor.h"
#include "widgets/rules/StepList.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

namespace battlesheet {
namespace {

QScrollArea* scrollerOf(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::ClickFocus);
    return scroller;
}

} // namespace

ProcedureEditor::ProcedureEditor(RuleDraft& draft)
    : m_draft(draft), m_names(new QTabBar), m_problem(new StatusNote("error:procedures")), m_trial(new ProcedureTrial)
{
    setObjectName("procedureEditor");
    auto* form = new QWidget;
    m_column = new QVBoxLayout(form);
    m_column->setContentsMargins(0, 0, 4, 0);
    m_column->addStretch(1);
    m_scroll = scrollerOf(form);
    m_trialScroll = scrollerOf(m_trial);
    m_trialScroll->setFixedWidth(19 * fontMetrics().height());

    auto* both = new QHBoxLayout;
    both->addWidget(m_scroll, 1);
    both->addWidget(m_trialScroll);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeTop());
    layout->addWidget(m_problem);
    layout->addLayout(both, 1);

    connect(&draft, &RuleDraft::opened, this, [this] { m_current = 0; });
    connect(&draft, &RuleDraft::changed, this, &ProcedureEditor::follow);
    connect(m_trial, &ProcedureTrial::oddsWanted, this, &ProcedureEditor::oddsWanted);
    connect(m_names, &QTabBar::currentChanged, this, [this](int place) {
        m_current = place;
        follow();
    });
}

QLayout* ProcedureEditor::makeTop()
{
    m_names->setObjectName("procedureNames");
    m_names->setAccessibleName(local.tr("Procedures"));
    m_names->setExpanding(false);
    m_names->setDrawBase(false);
    auto* top = new QHBoxLayout;
    top->addWidget(m_names, 1);
    for (const auto& [by, text] :
         {std::pair(-1, local.tr("Earlier")), {1, local.tr("Later")}, {0, local.tr("Remove")}}) {
        top->addWidget(m_buttons.emplace_back(pushButton(QString("moveProcedure %1").arg(by), text)));
        connect(m_buttons.last(), &QPushButton::clicked, this, [this, places = by] { move(places); });
    }
    QPushButton* fresh = m_buttons.emplace_back(pushButton("newProcedure", local.tr("New from a pattern")));
    fresh->setMenu(new QMenu(fresh));
    connect(fresh->menu(), &QMenu::aboutToShow, this, [this, menu = fresh->menu()] {
        menu->clear();
        for (const RuleSet& pattern : procedurePatterns())
            menu->addAction(local.shippedName(pattern.name), this, [this, &pattern] { add(pattern); });
        menu->addSeparator();
        menu->addAction(local.tr("With no steps"), this, [this] {
            RuleSet pattern;
            pattern.types.resize(1);
            Procedure& blank = pattern.procedures.emplace_back();
            blank.id = "procedure";
            blank.name = local.tr("Procedure").toStdString();
            blank.target = Aim::Enemy;
            add(pattern);
        });
    });
    top->addWidget(fresh);
    return top;
}

void ProcedureEditor::add(const RuleSet& pattern)
{
    m_current = static_cast<int>(m_draft.rules().procedures.size());
    m_draft.replace(withPattern(m_draft.rules(), pattern));
}

void ProcedureEditor::move(int by)
{
    QJsonArray all = m_draft.value("procedures").toArray();
    const QJsonValue procedure = all.takeAt(m_current);
    if (by != 0)
        all.insert(m_current += by, procedure);
    m_draft.replace("procedures", all);
}

QWidget* ProcedureEditor::makeAsks()
{
    using enum RuleColumn::Kind;
    const QString list = path() + ".asks";
    auto* asks = new RuleListEditor(m_draft, "asks", local.tr("Ask the table"),
                                    local.tr("Something to ask, such as Cover"), [list] {
                                        return RuleList{list,
                                                        {{"name", local.tr("Name"), Name},
                                                         {"id", local.tr("In formulas"), Text},
                                                         {"most", local.tr("Most (0 for a tick)"), Number, {}, 0},
                                                         {"least", local.tr("Least"), Number, {}, 0},
                                                         {"default", local.tr("Starts at"), Number, {}, QString("")}}};
                                    });
    auto* choices = new RuleListEditor(
        m_draft, "choices", local.tr("Choices"), local.tr("A choice for it, such as Flank"), [list, asks] {
            return RuleList{asks->currentRow() < 0 ? QString() : list + QString("[%1].choices").arg(asks->currentRow()),
                            {{"name", local.tr("Choices"), Name}, {"value", local.tr("Value")}}};
        });
    asks->watchRow([choices] { choices->follow(); });
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    for (RuleListEditor* each : {asks, choices}) {
        each->setMaximumHeight(each->minimumSizeHint().height());
        column->addWidget(each);
    }
    return both;
}

QWidget* ProcedureEditor::makeHead()
{
    const PathFields fields(m_draft);
    const QString procedure = path();
    QLineEdit* needs = fields.formula(
        procedure + ".needs", local.tr("Only if"), [this, procedure] { return namesAfter(m_draft, procedure, 0); },
        PathFields::Blank::LeftOut);
    needs->setPlaceholderText(local.tr("always"));
    auto* opener = new FlatButton(QString());
    opener->setObjectName("showAsks");
    opener->setCheckable(true);
    opener->setCompact(true);
    fields.follow(opener, [this, opener, procedure] {
        QStringList names;
        for (const QJsonValue ask : m_draft.value(procedure + ".asks").toArray())
            names << local.shippedName(ask["name"].toString().toStdString());
        opener->setText(plainLabel(dotted({local.tr("Ask the table") + u'…', names.join(", ").left(60)})));
    });

    auto* head = new QWidget;
    auto* column = new QVBoxLayout(head);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(sentenceOf({fields.text(procedure + ".name", local.tr("Name")),
                                  fields.choice(procedure + ".target", local.tr("Target"),
                                                {{"", local.tr("with no target")},
                                                 {"enemy", local.tr("at an enemy")},
                                                 {"friend", local.tr("on a friend")}},
                                                ""),
                                  fields.choice(procedure + ".kind", local.tr("Kind of action"),
                                                {{"", local.tr("never forbidden")},
                                                 {"fire", local.tr("as shooting")},
                                                 {"attack", local.tr("as an attack")}},
                                                "")}));
    column->addLayout(sentenceOf({fields.flag(procedure + ".offered", local.tr("Has a button"), true),
                                  fields.flag(procedure + ".weapon", local.tr("Names a weapon"), false), opener}));
    column->addLayout(sentenceOf({local.tr("Only if"), needs, local.tr("or else say"),
                                  fields.text(procedure + ".otherwise", local.tr("or else say"))}));
    QWidget* asks = makeAsks();
    column->addWidget(asks);
    asks->hide();
    connect(opener, &FlatButton::toggled, asks, &QWidget::setVisible);
    return head;
}

void ProcedureEditor::showForm()
{
    const auto replace = [this](QWidget*& shown, QWidget* made, int place) {
        // Its own button may be what has ended it.
        if (shown) {
            m_column->removeWidget(shown);
            shown->hide();
            shown->deleteLater();
        }
        m_column->insertWidget(place, shown = made);
        made->show();
    };
    if (std::exchange(m_headPath, path()) != path())
        replace(m_head, makeHead(), 0);
    if (const QString shape = StepList::shapeOf(m_draft, path()); std::exchange(m_shape, shape) != shape) {
        if (m_steps && m_steps->isAncestorOf(window()->focusWidget()))
            m_scroll->setFocus();
        replace(m_steps, new StepList(m_draft, path()), 1);
    }
    m_trial->setProcedure(m_draft.rules(), m_draft.value(path() + ".id").toString().toStdString());
}

void ProcedureEditor::follow()
{
    if (!isVisible())
        return;
    const QJsonArray all = m_draft.value("procedures").toArray();
    const auto count = static_cast<int>(all.size());
    const QString place = m_draft.error() ? m_draft.error()->place : QString();
    m_current = std::max(0, std::min(m_current, count - 1));
    const QSignalBlocker quiet(m_names);
    while (m_names->count() > count)
        m_names->removeTab(0);
    for (int each = 0; each < count; ++each) {
        const QString name = (place.startsWith(QString("procedures[%1]").arg(each)) ? "⚠ " : "") +
                             plainLabel(local.shippedName(all[each]["name"].toString().toStdString()));
        if (each == m_names->count())
            m_names->addTab(name);
        m_names->setTabText(each, name);
    }
    m_names->setCurrentIndex(m_current);
    // A new one is made from the rules as they are stored, which would drop an edit that is held back.
    for (std::size_t each = 0; const bool isOfUse : {m_current > 0, m_current + 1 < count, count > 0, !m_draft.error()})
        m_buttons.at(static_cast<qsizetype>(each++))->setEnabled(m_draft.isEditable() && isOfUse);
    if (count == 0)
        m_problem->say(local.tr("Describe your own shooting, melee and tests here. The app then asks for each throw, "
                                "marks the sheets and gives the odds."));
    else
        m_problem->warn(place.startsWith("procedures") && !place.startsWith(path() + ".steps[") ? m_draft.error()->cause
                                                                                                : QString());
    m_scroll->widget()->setVisible(count > 0);
    m_trialScroll->setVisible(count > 0);
    if (count > 0)
        showForm();
}

} // namespace battlesheet
