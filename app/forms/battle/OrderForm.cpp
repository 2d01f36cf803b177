#include "forms/battle/OrderForm.h"

#include "text/TypedNumbers.h"
#include "widgets/battle/FieldsView.h"
#include "widgets/battle/SumsView.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace battlesheet {

OrderForm::OrderForm(Seat& seat, QWidget* parent)
    : QWidget(parent),
      m_seat(seat),
      m_fields(new FieldsView(FieldsView::Typing::AtEachKey)),
      m_go(new FlatButton(QString(), FlatButton::Look::Primary)),
      m_note(new Label),
      m_sums(new SumsView),
      m_name(lineEdit("percentageName"))
{
    const Ordering& ordering = *seat.at<Ordering>();
    m_go->setObjectName("go");
    m_note->setObjectName("before");
    m_name->setPlaceholderText(local.tr("A name for this percentage, then Enter"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_fields->allowNaming();

    // They come first, so that they stay where they are while fields come and go.
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(5);
    buttons->addWidget(m_go);
    for (const FormField& field : ordering.form.fields) {
        if (field.kind != FormField::Kind::Button)
            continue;
        auto* button = new FlatButton(field.label);
        button->setObjectName(field.key);
        connect(button, &FlatButton::clicked, &seat, [&seat, key = field.key] {
            seat.fill(key, {"on"});
            seat.confirm();
            // If it was refused, the other button must not go ahead with it.
            if (const QString problem = seat.problem(); seat.at<Ordering>()) {
                seat.fill(key, {});
                seat.complain(problem);
            }
        });
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(buttons);
    for (QWidget* each : std::initializer_list<QWidget*>{m_fields, m_name, m_note, m_sums})
        column->addWidget(each);
    m_go->setHidden(ordering.wantsTarget());
    m_name->hide();

    connect(m_go, &FlatButton::clicked, &seat, &Seat::confirm);
    connect(m_fields, &FieldsView::edited, &seat, &Seat::fill);
    connect(m_fields, &FieldsView::namingWanted, this, [this](const QString& number) {
        m_naming = number;
        m_name->show();
        m_name->setFocus();
    });
    connect(&seat, &Seat::stageEdited, this, &OrderForm::refresh);
    refresh();
    setFocusProxy(m_fields->firstLine() ? m_fields->firstLine() : m_go);
}

void OrderForm::refresh()
{
    if (!m_seat.at<Ordering>())
        return;
    ActionForm form = m_seat.at<Ordering>()->form;
    std::erase_if(form.fields, [](const FormField& it) { return it.kind == FormField::Kind::Button; });
    m_fields->setFields(form.fields);
    m_go->setText(form.go);
    m_note->setTone(form.isRefused ? Label::Tone::Warning : Label::Tone::Plain);
    m_note->showText(form.note);
    m_sums->setLines(form.sums);
    m_sums->setVisible(!form.sums.empty());
}

void OrderForm::saveName()
{
    const auto percent = typedDecimal(m_naming);
    if (!percent)
        m_seat.complain(percent.error().cause);
    if (!percent || !m_seat.namePercentage({m_name->text().trimmed().toStdString(), *percent}))
        return;
    focusProxy()->setFocus();
    m_name->clear();
    m_name->hide();
}

void OrderForm::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (m_name->hasFocus())
        saveName();
    else
        m_seat.confirm();
}

} // namespace battlesheet
