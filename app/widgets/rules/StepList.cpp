#include "widgets/rules/StepList.h"

#include "battle/Ids.h"
#include "models/rules/ProcedureEdits.h"
#include "render/Text.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"
#include "widgets/rules/PathFields.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QJsonArray>
#include <QMenu>
#include <QRegularExpression>

namespace battlesheet {
namespace {

using Blank = PathFields::Blank;

std::vector<Procedure> laterThan(const RuleDraft& draft, const QString& procedure)
{
    const std::vector<Procedure>& all = draft.rules().procedures;
    const auto own = placeById(all, draft.value(procedure + ".id").toString().toStdString());
    return {own ? all.begin() + *own + 1 : all.end(), all.end()};
}

QString shapeOfSteps(const QJsonValue& steps)
{
    QString shape;
    for (const QJsonValue step : steps.toArray()) {
        shape += QString::number(qToUnderlying(kindOfStep(step.toObject()))) + step["run"].toString() + u' ';
        for (const QJsonValue row : step["table"].toArray())
            shape += u'[' + shapeOfSteps(row["then"]) + u']';
    }
    return shape;
}

QString itemAt(const QString& list, qsizetype place)
{
    return list + u'[' + QString::number(place) + u']';
}

/// In the order of `StepKind`.
QStringList stepKindNames()
{
    return {local.tr("Throw dice and count the successes"),
            local.tr("Throw dice and add them up"),
            local.tr("Work out a value"),
            local.tr("Look up a table"),
            local.tr("Mark a track"),
            local.tr("Add to a counter"),
            local.tr("Set a marker"),
            local.tr("Take off a marker"),
            local.tr("Take off figures"),
            local.tr("Deal a hit on the sheet"),
            local.tr("Remove the unit"),
            local.tr("Say something"),
            local.tr("Go on to a later procedure")};
}

/// Makes the controls. What they do later needs only the draft and their paths, and never this.
class StepCards {
public:
    StepCards(RuleDraft& draft, QString procedure) : m_draft(draft), m_fields(draft), m_procedure(std::move(procedure))
    {
    }

    QLayout* listAt(const QString& list)
    {
        auto* column = new QVBoxLayout;
        column->setSpacing(5);
        for (qsizetype place = 0; place < m_draft.value(list).toArray().size(); ++place)
            column->addWidget(card(list, place));
        if (m_draft.isEditable())
            column->addWidget(adder(list), 0, Qt::AlignLeft);
        return column;
    }

private:
    QWidget* button(const QString& name, const QString& text, const QString& meaning,
                    const std::function<void()>& act) const
    {
        if (!m_draft.isEditable())
            return nullptr;
        auto* made = new FlatButton(text);
        made->setObjectName(name);
        made->setAccessibleName(meaning);
        made->setToolTip(meaning);
        made->setCompact(true);
        QObject::connect(made, &FlatButton::clicked, made, act);
        return made;
    }

    /// Moves an item of a list by so many places, or with 0 removes it.
    QWidget* mover(const QString& list, qsizetype place, int by) const
    {
        const QString meaning = by == 0 ? local.tr("Remove") : by < 0 ? local.tr("Earlier") : local.tr("Later");
        QWidget* made = button(QString("move %1:").arg(by) + itemAt(list, place),
                               by == 0  ? "✕"
                               : by < 0 ? "↑"
                                        : "↓",
                               meaning, [&draft = m_draft, list, place, by] {
                                   QJsonArray items = draft.value(list).toArray();
                                   if (const QJsonValue item = items.takeAt(place); by != 0)
                                       items.insert(place + by, item);
                                   draft.replace(list, items);
                               });
        if (made)
            made->setEnabled(place + by >= 0 && place + by < m_draft.value(list).toArray().size());
        return made;
    }

    QWidget* adder(const QString& list) const
    {
        auto* add = new FlatButton(local.tr("Add a step"));
        add->setObjectName("add:" + list);
        add->setCompact(true);
        add->setPopupMode(QToolButton::InstantPopup);
        add->setMenu(new QMenu(add));
        const auto fill = [&draft = m_draft, procedure = m_procedure, list, menu = add->menu()] {
            menu->clear();
            for (int kind = 0; const QString& name : stepKindNames()) {
                const QJsonObject step =
                    newStep(draft.rules(), draft.value(procedure).toObject(), static_cast<StepKind>(kind++));
                menu->addAction(name, menu,
                                [&draft, list, step] { draft.replace(list, draft.value(list).toArray() + step); })
                    ->setEnabled(!step.isEmpty());
            }
        };
        QObject::connect(add->menu(), &QMenu::aboutToShow, add, fill);
        return add;
    }

    QLineEdit* formula(const QString& path, const QString& name, const QString& ifBlank = {}) const
    {
        QLineEdit* edit = m_fields.formula(
            path, name,
            [&draft = m_draft, procedure = m_procedure, steps = m_written] {
                return namesAfter(draft, procedure, steps);
            },
            ifBlank.isEmpty() ? Blank::Kept : Blank::LeftOut);
        edit->setPlaceholderText(ifBlank);
        return edit;
    }

    QWidget* party(const QString& path, bool isUsuallyTarget) const
    {
        const bool hasTarget = m_draft.value(m_procedure + ".target").isString();
        Choices parties{{"unit", local.tr("The unit")}};
        if (hasTarget || m_draft.value(path) == "target")
            parties.append({"target", local.tr("The target")});
        return m_fields.choice(path, local.tr("Who"), parties, hasTarget && isUsuallyTarget ? "target" : "unit");
    }

    /// A line that is stored when it is left, since half of what is typed would mean something else.
    QLineEdit* wholeLine(const QString& path, const QString& name, const std::function<QString()>& shown,
                         const std::function<void(const QString&)>& store) const
    {
        QLineEdit* edit = lineEdit(path, limits::noteLength);
        edit->setAccessibleName(name);
        edit->setToolTip(name);
        edit->setReadOnly(!m_draft.isEditable());
        edit->setMaximumWidth(13 * edit->fontMetrics().averageCharWidth());
        QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, store] {
            if (!edit->isModified())
                return;
            edit->setModified(false);
            store(edit->text().trimmed());
        });
        m_fields.follow(edit, [edit, shown] {
            if (!edit->isModified())
                edit->setText(shown());
        });
        return edit;
    }

    QLineEdit* idLine(const QString& step) const
    {
        const auto shown = [&draft = m_draft, step] {
            return display(spelling(draft.value(step + ".id").toString().toStdString()));
        };
        return wholeLine(
            step + ".id", local.tr("What later formulas call it"), shown,
            [&draft = m_draft, procedure = m_procedure, step](const QString& id) {
                const QString before = draft.value(step + ".id").toString();
                const bool wasSound = !draft.error();
                draft.replace(step + ".id", id);
                // Formulas follow it, unless the name is another's or none that they could hold.
                static const QRegularExpression name(R"(\A[^\W\d][\w -]*\z)",
                                                     QRegularExpression::UseUnicodePropertiesOption);
                const bool isTaken = std::ranges::count(namesAfter(draft, procedure, limits::steps),
                                                        spelling(id.toStdString()), &FormulaName::text) > 0;
                if (wasSound && draft.error() && !isTaken && name.match(id).hasMatch())
                    draft.replace(procedure, withNameChanged(draft.value(procedure).toObject(), before, id));
            });
    }

    QLineEdit* dieLine(const QString& step) const
    {
        const auto shown = [&draft = m_draft, path = step + ".die"] {
            const QJsonValue die = draft.value(path);
            return die.isUndefined() ? QString("6")
                   : die.isArray()   ? die.toVariant().toStringList().join(u' ')
                                     : die.toVariant().toString();
        };
        return wholeLine(step + ".die", local.tr("A number of sides, or each face, such as 2 3 3 4 4 5"), shown,
                         [&draft = m_draft, path = step + ".die"](const QString& text) {
                             static const QRegularExpression separator("[ ,;]+");
                             QJsonArray faces;
                             for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
                                 bool isNumber = false;
                                 const int face =
                                     word.mid(word.startsWith(u'd', Qt::CaseInsensitive) ? 1 : 0).toInt(&isNumber);
                                 faces.append(isNumber ? QJsonValue(face) : word);
                             }
                             draft.replace(path, faces.size() == 1 ? faces.first() : QJsonValue(faces));
                         });
    }

    QWidget* direction(const QString& step) const
    {
        auto* box = new QComboBox;
        box->setObjectName(step + ".under");
        box->setAccessibleName(local.tr("Successes"));
        box->addItems({local.tr("or more"), local.tr("or less")});
        box->setEnabled(m_draft.isEditable());
        QObject::connect(box, &QComboBox::activated, box,
                         [&draft = m_draft, step](int index) { draft.replace(step + ".under", index == 1); });
        m_fields.follow(
            box, [&draft = m_draft, box, step] { box->setCurrentIndex(int{draft.value(step + ".under").toBool()}); });
        return box;
    }

    void addThrow(QVBoxLayout& lines, const QString& step, bool counts) const
    {
        lines.addLayout(
            sentenceOf({party(step + ".by", false), local.tr("throws"), formula(step + ".throw", local.tr("How many")),
                        local.tr("dice of"), dieLine(step)}));
        if (!counts) {
            lines.addLayout(sentenceOf({local.tr("and adds"), formula(step + ".plus", local.tr("and adds"), "0")}));
            return;
        }
        lines.addLayout(sentenceOf({local.tr("and counts those of"),
                                    formula(step + ".need", local.tr("and counts those of")), direction(step)}));
        lines.addLayout(sentenceOf(
            {local.tr("A failure is thrown again if no better than"),
             formula(step + ".reroll", local.tr("A failure is thrown again if no better than"), local.tr("never"))}));
    }

    void addTable(QVBoxLayout& lines, const QString& rows)
    {
        for (qsizetype place = 0; place < m_draft.value(rows).toArray().size(); ++place) {
            const QString row = itemAt(rows, place);
            lines.addLayout(sentenceOf({local.tr("If"), formula(row + ".if", local.tr("If"), local.tr("otherwise")),
                                        local.tr("say"), m_fields.text(row + ".say", local.tr("say")),
                                        mover(rows, place, -1), mover(rows, place, 0)}));
            QLayout* then = listAt(row + ".then");
            then->setContentsMargins(22, 0, 0, 4);
            lines.addLayout(then);
        }
        // It goes above the row that is taken when no other is.
        lines.addLayout(
            sentenceOf({button("add:" + rows, local.tr("Add a row"), local.tr("Add a row"), [&draft = m_draft, rows] {
                QJsonArray all = draft.value(rows).toArray();
                all.insert(all.size() - (all.isEmpty() || all.last().toObject().contains("if") ? 0 : 1),
                           QJsonObject{{"if", "0"}});
                draft.replace(rows, all);
            })}));
    }

    void addRun(QVBoxLayout& lines, const QString& step) const
    {
        const std::vector<Procedure> later = laterThan(m_draft, m_procedure);
        lines.addLayout(sentenceOf({party(step + ".on", true), local.tr("goes on to"),
                                    m_fields.choice(step + ".run", local.tr("Procedure"), choicesOf(later))}));
        const Procedure* called = findById(later, m_draft.value(step + ".run").toString().toStdString());
        Choices asks = called ? choicesOf(called->asks) : Choices();
        // What was told to another procedure stays in reach, to be cleared.
        for (const QString& id : m_draft.value(step + ".with").toObject().keys()) {
            if (std::ranges::count(asks, id, &Choices::value_type::first) == 0)
                asks.append({id, id});
        }
        for (const auto& [id, name] : asks)
            lines.addLayout(sentenceOf(
                {name, formula(step + ".with." + RuleDraft::keyFor(id.toStdString()), name, local.tr("as usual"))}));
    }

    /// The line of a step that does one thing to one unit, or says something.
    QLayout* effectLine(const QString& step, StepKind kind) const
    {
        const RuleSet& rules = m_draft.rules();
        const auto who = [&] { return party(step + ".on", true); };
        const auto amount = [&](const char* key) { return formula(step + key, local.tr("How many")); };
        const auto marker = [&](const char* key) {
            return m_fields.choice(step + key, local.tr("Marker"), choicesOf(rules.markers));
        };
        switch (kind) {
        case StepKind::Mark:
            return sentenceOf({who(), local.tr("marks"), amount(".add"),
                               m_fields.choice(step + ".mark", local.tr("Track"), choicesOf(rules.tracks))});
        case StepKind::Counter:
            return sentenceOf({who(), local.tr("gains"), amount(".add"),
                               m_fields.choice(step + ".count", local.tr("Counter"), choicesOf(rules.counters))});
        case StepKind::Set: return sentenceOf({who(), local.tr("is marked"), marker(".set")});
        case StepKind::Clear: return sentenceOf({who(), local.tr("is no longer"), marker(".clear")});
        case StepKind::Lose: return sentenceOf({who(), local.tr("loses figures"), amount(".lose")});
        case StepKind::Hit: return sentenceOf({who(), local.tr("takes a hit of"), amount(".hit")});
        case StepKind::Remove:
            return sentenceOf({who(), local.tr("is removed as"), m_fields.text(step + ".remove", local.tr("Reason"))});
        case StepKind::Value: return sentenceOf({"=", formula(step + ".is", local.tr("Value"))});
        default: return sentenceOf({m_fields.text(step + ".say", local.tr("Say something"))});
        }
    }

    QWidget* card(const QString& list, qsizetype place)
    {
        const QString step = itemAt(list, place);
        const StepKind kind = kindOfStep(m_draft.value(step).toObject());
        const bool isNamed = kind <= StepKind::Value;
        auto* frame = new QFrame;
        frame->setFrameShape(QFrame::StyledPanel);
        auto* lines = new QVBoxLayout(frame);
        lines->setContentsMargins(8, 5, 6, 6);
        lines->setSpacing(4);
        Label* number = Label::heading(local.display(place + 1) +
                                       (isNamed ? QString() : "  " + stepKindNames().at(qToUnderlying(kind))));
        number->setWordWrap(false);
        lines->addLayout(sentenceOf({number, isNamed ? m_fields.text(step + ".name", local.tr("Name")) : nullptr,
                                     isNamed ? idLine(step) : nullptr, local.tr("if"),
                                     formula(step + ".if", local.tr("If"), local.tr("always")), mover(list, place, -1),
                                     mover(list, place, 1), mover(list, place, 0)}));
        if (kind == StepKind::Count || kind == StepKind::Total)
            addThrow(*lines, step, kind == StepKind::Count);
        else if (kind == StepKind::Run)
            addRun(*lines, step);
        else if (kind != StepKind::Table)
            lines->addLayout(effectLine(step, kind));
        ++m_written;
        auto* slip = new StatusNote("error:" + step);
        lines->addWidget(slip);
        m_fields.follow(slip, [&draft = m_draft, slip, step] {
            const auto& error = draft.error();
            slip->warn(error && error->place.startsWith(step) && !error->place.mid(step.size()).contains(".then[")
                           ? error->cause
                           : QString());
        });
        if (kind == StepKind::Table)
            addTable(*lines, step + ".table");
        return frame;
    }

    RuleDraft& m_draft;
    PathFields m_fields;
    QString m_procedure;
    /// The steps that have their cards so far, those within tables too.
    int m_written = 0;
};

} // namespace

QHBoxLayout* sentenceOf(std::initializer_list<std::variant<QString, QWidget*>> parts)
{
    auto* line = new QHBoxLayout;
    line->setSpacing(5);
    for (const auto& part : parts) {
        if (const auto* words = std::get_if<QString>(&part)) {
            auto* label = new Label(*words);
            label->setWordWrap(false);
            line->addWidget(label);
        } else if (QWidget* control = std::get<QWidget*>(part)) {
            line->addWidget(control, dynamic_cast<FormulaEdit*>(control) ? 200
                                     : qobject_cast<QLineEdit*>(control) ? 100
                                                                         : 0);
        }
    }
    line->addStretch(1);
    return line;
}

std::vector<FormulaName> namesAfter(const RuleDraft& draft, const QString& procedure, int steps)
{
    const Procedure* stored =
        findById(draft.rules().procedures, draft.value(procedure + ".id").toString().toStdString());
    std::vector<FormulaName> names = stored ? formulaNamesOf(draft.rules(), *stored) : std::vector<FormulaName>();
    std::erase_if(names, [steps](const FormulaName& it) { return it.knownAfter > steps; });
    return names;
}

StepList::StepList(RuleDraft& draft, const QString& procedure)
{
    setLayout(StepCards(draft, procedure).listAt(procedure + ".steps"));
    layout()->setContentsMargins({});
}

QString StepList::shapeOf(const RuleDraft& draft, const QString& procedure)
{
    const RuleSet& rules = draft.rules();
    QStringList parts{procedure, draft.value(procedure + ".target").toString(),
                      QString::number(int{draft.isEditable()}), shapeOfSteps(draft.value(procedure + ".steps"))};
    Choices named = choicesOf(rules.tracks) + choicesOf(rules.counters) + choicesOf(rules.markers);
    for (const Procedure& later : laterThan(draft, procedure))
        named += Choices{{display(later.id), display(later.name)}} + choicesOf(later.asks);
    for (const auto& [id, name] : named)
        parts << id << name;
    return parts.join(u'\n');
}

} // namespace battlesheet
