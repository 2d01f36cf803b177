#include "widgets/rules/RuleGroup.h"

#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/rules/RuleListEditor.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>

namespace battlesheet {

RuleGroup::RuleGroup(RuleDraft& draft, const QString& title, const QStringList& systems)
    : QGroupBox(title), m_draft(draft), m_form(new QFormLayout(this))
{
    follow([this, systems] {
        const auto isPlayed = [this](const QString& key) { return m_draft.value("plays." + key).toBool(); };
        // A value that is at fault must stay within reach, even if its system has been switched off since.
        setEnabled(systems.isEmpty() || m_draft.error() || std::ranges::any_of(systems, isPlayed));
    });
}

void RuleGroup::follow(const std::function<void()>& update)
{
    connect(&m_draft, &RuleDraft::changed, this, update);
    update();
}

void RuleGroup::explainAt(const QString& path)
{
    auto* note = new StatusNote("error:" + path);
    m_form->addRow(note);
    m_notes.append(note);
    follow([this, note, path] {
        const auto& error = m_draft.error();
        const bool here = error && (error->place == path || error->place.startsWith(path + u'['));
        note->warn(here ? error->cause : QString());
        m_form->setRowVisible(note, here);
    });
}

bool RuleGroup::showsError() const
{
    return std::ranges::any_of(m_notes, [](const StatusNote* note) { return !note->text().isEmpty(); });
}

RuleGroup* RuleGroup::addRow(const QString& label, QWidget* field, const QString& path)
{
    if (label.isEmpty())
        m_form->addRow(field);
    else
        m_form->addRow(label, field);
    if (!path.isEmpty())
        explainAt(path);
    return this;
}

RuleGroup* RuleGroup::row(const QString& label, QWidget* control)
{
    follow([this, control] { control->setEnabled(m_draft.isEditable()); });
    return addRow(label, control);
}

RuleGroup* RuleGroup::row(const QString& label, QSpinBox* box)
{
    follow([this, box] { box->setReadOnly(!m_draft.isEditable()); });
    return addRow(label, box);
}

RuleGroup* RuleGroup::note(const QString& text)
{
    return addRow({}, new Label(text));
}

RuleGroup* RuleGroup::text(const QString& label, const QString& path, int longest)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(path);
    edit->setMaxLength(longest);
    connect(edit, &QLineEdit::textEdited, this, [this, path](const QString& text) { m_draft.set(path, text); });
    follow([this, edit, path] {
        edit->setReadOnly(!m_draft.isEditable());
        const QString text = m_draft.value(path).toString();
        if (edit->text() != text) {
            edit->setText(local.shippedName(text.toStdString()));
            edit->setCursorPosition(0);
        }
    });
    return addRow(label, edit, path);
}

QWidget* RuleGroup::numberBox(const QString& label, const QString& path)
{
    // The box takes more than the rules allow, so that the reader can say what the limit is.
    QSpinBox* box = spinBox(path, 0, 9999);
    box->setAccessibleName(label);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(box, &QSpinBox::valueChanged, this, [this, path](int value) { m_draft.set(path, value); });
    follow([this, box, path] {
        const QSignalBlocker quiet(box);
        box->setReadOnly(!m_draft.isEditable());
        const QJsonValue value = m_draft.value(path);
        if (box->value() != value.toInt())
            box->setValue(value.toInt());
        if (box->parentWidget())
            box->setHidden(value.isUndefined());
    });
    return box;
}

RuleGroup* RuleGroup::number(const QString& label, const QString& path)
{
    return addRow(label, numberBox(label, path), path);
}

RuleGroup* RuleGroup::numbers(const QString& label, const QString& path, int most)
{
    auto* boxes = new QWidget;
    auto* line = new QHBoxLayout(boxes);
    line->setContentsMargins({});
    for (int index = 0; index < most; ++index)
        line->addWidget(numberBox(label + u' ' + local.display(index + 1), path + QString("[%1]").arg(index)));
    line->addStretch();
    return addRow(label, boxes, path);
}

RuleGroup* RuleGroup::system(const QString& label, const QString& key)
{
    auto* box = new QCheckBox(label);
    box->setObjectName("plays." + key);
    connect(box, &QCheckBox::clicked, this, [this, key](bool played) { m_draft.setPlayed(key, played); });
    follow([this, box] { box->setChecked(m_draft.value(box->objectName()).toBool()); });
    return row({}, box);
}

RuleGroup* RuleGroup::list(const QString& path, const QString& newName, const QList<RuleColumn>& columns)
{
    return list(path, newName, RuleListSource([path, columns] { return RuleList{path, columns}; }));
}

RuleGroup* RuleGroup::list(const QString& path, const QString& newName, const RuleListSource& source)
{
    return list(path, new RuleListEditor(m_draft, path, title(), newName, source));
}

RuleGroup* RuleGroup::list(const QString& path, RuleListEditor* editor)
{
    m_form->addRow(editor);
    if (!path.isEmpty())
        explainAt(path);
    return this;
}

} // namespace battlesheet
