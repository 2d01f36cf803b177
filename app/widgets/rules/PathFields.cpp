#include "widgets/rules/PathFields.h"

#include "widgets/common/FormParts.h"

#include <QCheckBox>
#include <QComboBox>

namespace battlesheet {

void PathFields::follow(QWidget* control, const std::function<void()>& update) const
{
    QObject::connect(&m_draft, &RuleDraft::changed, control, update);
    update();
}

QLineEdit* PathFields::bind(QLineEdit* edit, const QString& path, const QString& name, Blank blank) const
{
    edit->setObjectName(path);
    edit->setAccessibleName(name);
    QObject::connect(edit, &QLineEdit::textEdited, &m_draft, [&draft = m_draft, path, blank](const QString& text) {
        draft.set(path, blank == Blank::LeftOut && text.trimmed().isEmpty() ? QJsonValue(QJsonValue::Undefined) : text);
    });
    follow(edit, [&draft = m_draft, edit, path] {
        edit->setReadOnly(!draft.isEditable());
        const QString stored = draft.value(path).toString();
        if (edit->text().trimmed() != stored.trimmed()) {
            edit->setText(dynamic_cast<FormulaEdit*>(edit) ? stored : local.shippedName(stored.toStdString()));
            edit->setCursorPosition(0);
        }
    });
    return edit;
}

QLineEdit* PathFields::text(const QString& path, const QString& name, Blank blank) const
{
    return bind(lineEdit(path), path, name, blank);
}

QLineEdit* PathFields::formula(const QString& path, const QString& name, const FormulaEdit::Names& names,
                               Blank blank) const
{
    return bind(new FormulaEdit(names), path, name, blank);
}

QComboBox* PathFields::choice(const QString& path, const QString& name, const Choices& choices,
                              const QString& usual) const
{
    auto* box = new QComboBox;
    box->setObjectName(path);
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    for (const auto& [word, shown] : choices)
        box->addItem(box->fontMetrics().elidedText(shown, Qt::ElideRight, 40 * box->fontMetrics().averageCharWidth()),
                     word);
    QObject::connect(box, &QComboBox::activated, &m_draft, [&draft = m_draft, box, path] {
        const QString word = box->currentData().toString();
        draft.replace(path, word.isEmpty() ? QJsonValue(QJsonValue::Undefined) : word);
    });
    follow(box, [&draft = m_draft, box, path, usual] {
        box->setEnabled(draft.isEditable());
        box->setCurrentIndex(box->findData(draft.value(path).toString(usual)));
    });
    return box;
}

QCheckBox* PathFields::flag(const QString& path, const QString& label, bool usual) const
{
    auto* box = new QCheckBox(label);
    box->setObjectName(path);
    QObject::connect(box, &QCheckBox::clicked, &m_draft,
                     [&draft = m_draft, path](bool isOn) { draft.replace(path, isOn); });
    follow(box, [&draft = m_draft, box, path, usual] {
        box->setEnabled(draft.isEditable());
        box->setChecked(draft.value(path).toBool(usual));
    });
    return box;
}

} // namespace battlesheet
