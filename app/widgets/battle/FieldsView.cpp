#include "widgets/battle/FieldsView.h"

#include "render/Text.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace battlesheet {

namespace {

using FieldKind = FormField::Kind;

/// More options than this go into a menu.
constexpr std::size_t mostTicksShown = 8;

} // namespace

/// One field, with its label above it.
class FieldControl : public QWidget {
public:
    FieldControl(FieldsView& view, const FormField& field, FieldsView::Typing typing, bool allowsNaming)
        : m_view(view), m_field{field.key, field.kind}, m_column(new QVBoxLayout(this))
    {
        m_column->setContentsMargins({});
        m_column->setSpacing(1);
        if (field.kind == FieldKind::Tick || field.kind == FieldKind::Button) {
            m_column->addWidget(m_tick = new QCheckBox);
            m_tick->setObjectName(field.key);
            connect(m_tick, &QCheckBox::clicked, this,
                    [this](bool isOn) { send(isOn ? QStringList("on") : QStringList()); });
            return;
        }
        // Several named modifiers follow their line and need no heading, while a menu bears its own.
        if (field.kind == FieldKind::Several)
            return;
        m_column->addWidget(m_label = new Label({}, Label::Tone::Muted));
        m_label->setSingleLine();
        if (field.kind != FieldKind::Choice) {
            addLine(field, typing, allowsNaming);
            return;
        }
        m_column->addWidget(m_choice = comboBox(field.key, 8));
        connect(m_choice, &QComboBox::currentIndexChanged, this,
                [this] { send({m_choice->currentData().toString()}); });
    }

    const FormField& field() const { return m_field; }
    /// Its line, if a number is expected in it. Modifiers are usually left empty.
    QLineEdit* lineToFill() const { return m_field.kind == FieldKind::Signed ? nullptr : m_line; }

    void setField(const FormField& field)
    {
        const bool hasNewOptions = std::exchange(m_field, field).options != field.options;
        if (m_label)
            m_label->setText(field.label);
        for (QWidget* each : std::initializer_list<QWidget*>{m_choice, m_line}) {
            if (each)
                each->setAccessibleName(field.label);
        }
        if (m_tick) {
            m_tick->setText(plainLabel(field.label));
            m_tick->setChecked(!field.values.isEmpty());
        } else if (m_choice) {
            showChoice(hasNewOptions);
        } else if (!m_line) {
            showSeveral(hasNewOptions);
        } else if (m_line->text() != field.values.value(0) && !m_line->isModified()) {
            const QSignalBlocker quiet(m_line);
            m_line->setText(field.values.value(0));
            m_line->selectAll();
        }
    }

private:
    void send(const QStringList& values) { emit m_view.edited(QString(m_field.key), values); }

    void addLine(const FormField& field, FieldsView::Typing typing, bool allowsNaming)
    {
        auto* row = new QHBoxLayout;
        m_column->addLayout(row);
        row->addWidget(m_line = lineEdit(field.key, limits::actionLineBytes));
        m_line->setPlaceholderText(field.kind == FieldKind::Signed ? "+10 −5" : "");
        const auto sendText = [this] {
            m_line->setModified(false);
            if (m_line->text() != m_field.values.value(0))
                send({m_line->text()});
        };
        if (typing == FieldsView::Typing::AtEachKey)
            connect(m_line, &QLineEdit::textChanged, this, sendText);
        else
            connect(m_line, &QLineEdit::editingFinished, this, sendText);
        if (!field.takesSuggestions)
            return;

        auto* named = new FlatButton(local.tr("Named"));
        named->setObjectName(field.key + "Named");
        named->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QMenu* menu = menuOf(named);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, allowsNaming] {
            menu->clear();
            for (const FormOption& option : m_field.options)
                menu->addAction(plainLabel(option.name) + u'\t' + option.id, this,
                                [this, option] { send({option.id}); });
            if (allowsNaming) {
                menu->addSeparator();
                menu->addAction(local.tr("Name this percentage…"), this,
                                [this] { emit m_view.namingWanted(m_line->text()); });
            }
        });
        row->addWidget(named);
    }

    static QMenu* menuOf(FlatButton* button)
    {
        button->setCompact(true);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        return button->menu();
    }

    void showChoice(bool hasNewOptions)
    {
        const QSignalBlocker quiet(m_choice);
        if (hasNewOptions) {
            m_choice->clear();
            for (const FormOption& option : m_field.options)
                m_choice->addItem(option.name, option.id);
        }
        m_choice->setCurrentIndex(m_choice->findData(m_field.values.value(0)));
    }

    void toggle(const QString& id)
    {
        QStringList values = m_field.values;
        if (!values.removeOne(id))
            values << id;
        send(values);
    }

    void showSeveral(bool hasNewOptions)
    {
        if (hasNewOptions) {
            // One of them may be what has just been clicked.
            for (QAbstractButton* old : std::exchange(m_several, {})) {
                old->hide();
                old->deleteLater();
            }
            m_field.label.isEmpty() && m_field.options.size() <= mostTicksShown ? addTicks() : addMenu();
        }
        for (std::size_t place = 0; QAbstractButton * button : m_several) {
            if (button->isCheckable())
                button->setChecked(m_field.values.contains(m_field.options.at(place++).id));
            else
                button->setText(plainLabel(dotted(
                    {m_field.label.isEmpty() ? local.tr("Modifiers") : m_field.label, m_field.values.join(", ")})));
        }
    }

    void addTicks()
    {
        for (const FormOption& option : m_field.options) {
            QAbstractButton* box = m_several.emplace_back(new QCheckBox(plainLabel(option.name)));
            box->setObjectName(m_field.key + u'/' + option.id);
            connect(box, &QCheckBox::clicked, this, [this, id = option.id] { toggle(id); });
            m_column->addWidget(box);
        }
    }

    void addMenu()
    {
        auto* button = new FlatButton(QString());
        button->setObjectName(m_field.key);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QMenu* menu = menuOf(button);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            for (const FormOption& option : m_field.options) {
                QAction* entry = menu->addAction(plainLabel(option.name), this, [this, id = option.id] { toggle(id); });
                entry->setCheckable(true);
                entry->setChecked(m_field.values.contains(option.id));
            }
        });
        m_column->addWidget(m_several.emplace_back(button));
    }

    FieldsView& m_view;
    FormField m_field;
    QVBoxLayout* m_column;
    Label* m_label = nullptr;
    QCheckBox* m_tick = nullptr;
    QComboBox* m_choice = nullptr;
    QLineEdit* m_line = nullptr;
    std::vector<QAbstractButton*> m_several;
};

FieldsView::FieldsView(Typing typing, QWidget* parent) : QWidget(parent), m_typing(typing)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QVBoxLayout*& column : m_columns) {
        row->addLayout(column = new QVBoxLayout, 1);
        column->setSpacing(3);
        column->addStretch();
    }
}

void FieldsView::keepToOneColumn()
{
    m_isOneColumn = true;
    qobject_cast<QBoxLayout*>(layout())->setStretchFactor(m_columns[1], 0);
}

void FieldsView::setFields(const std::vector<FormField>& fields)
{
    const auto sided = std::ranges::find_if(fields, [](const FormField& it) { return it.side.has_value(); });
    const SideIndex left = sided == fields.end() ? SideIndex() : *sided->side;
    const bool isBySide = sided != fields.end() && std::ranges::count(fields, enemyOf(left), &FormField::side) > 0;

    std::vector<FieldControl*> before = std::exchange(m_controls, {});
    std::array<int, 2> placed{};
    for (const FormField& field : fields) {
        const auto kept = std::ranges::find_if(before, [&](const FieldControl* it) {
            return it->field().key == field.key && it->field().kind == field.kind;
        });
        FieldControl* control = m_controls.emplace_back(
            kept == before.end() ? new FieldControl(*this, field, m_typing, m_allowsNaming) : *kept);
        const bool isNew = std::erase(before, control) == 0;
        control->setField(field);

        const int column = m_isOneColumn            ? 0
                           : isBySide && field.side ? int{field.side != left}
                                                    : int{placed[1] < placed[0]};
        if (const int row = placed.at(column)++; m_columns.at(column)->indexOf(control) != row) {
            for (QVBoxLayout* each : m_columns)
                each->removeWidget(control);
            m_columns.at(column)->insertWidget(row, control);
            control->setVisible(true);
        }
        // What is typed after a tick is meant for the first line that the tick has brought.
        if (const auto* tick = qobject_cast<QCheckBox*>(focusWidget());
            isNew && control->lineToFill() && tick && tick->hasFocus())
            control->lineToFill()->setFocus();
    }
    // Its own signal may be what has ended it.
    for (FieldControl* gone : before) {
        for (QVBoxLayout* each : m_columns)
            each->removeWidget(gone);
        gone->hide();
        gone->deleteLater();
    }
}

QWidget* FieldsView::firstLine() const
{
    const auto found = std::ranges::find_if(m_controls, &FieldControl::lineToFill);
    return found == m_controls.end() ? nullptr : (*found)->lineToFill();
}

} // namespace battlesheet
