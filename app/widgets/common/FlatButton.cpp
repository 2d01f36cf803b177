#include "widgets/common/FlatButton.h"

#include "render/Text.h"

#include <QAction>
#include <QKeyEvent>
#include <QStyleOptionToolButton>

namespace battlesheet {

FlatButton::FlatButton(const QString& text, Look look, QWidget* parent) : QToolButton(parent), m_look(look)
{
    setText(plainLabel(text));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

FlatButton::FlatButton(QAction* action, Look look, QWidget* parent) : FlatButton(QString(), look, parent)
{
    setDefaultAction(action);
    setObjectName(action->objectName());
}

// The base class caches its size, and would miss `setCompact` and `setCheckable`.
QSize FlatButton::sizeHint() const
{
    QStyleOptionToolButton option;
    initStyleOption(&option);
    const bool takesAnyWidth = sizePolicy().horizontalPolicy() == QSizePolicy::Ignored && !text().contains(u'\n');
    const QSize label = takesAnyWidth ? QSize(0, fontMetrics().height()) : fontMetrics().size(0, text());
    return style()->sizeFromContents(QStyle::CT_ToolButton, &option, label, this);
}

QSize FlatButton::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), 3 * fontMetrics().height()), sizeHint().height()};
}

void FlatButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QToolButton::keyPressEvent(event);
    else if (menu())
        showMenu();
    else
        click();
}

} // namespace battlesheet
