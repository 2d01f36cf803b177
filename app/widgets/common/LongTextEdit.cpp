#include "widgets/common/LongTextEdit.h"

namespace battlesheet {

LongTextEdit::LongTextEdit(const QString& name, const QString& title, std::function<bool(const QString&)> store)
    : m_store(std::move(store))
{
    setObjectName(name);
    setAccessibleName(title);
    setTabChangesFocus(true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(800));
    connect(this, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &LongTextEdit::finishEditing);
}

void LongTextEdit::showStored(const QString& text)
{
    if (!document()->isModified() && text != toPlainText())
        setPlainText(text);
}

void LongTextEdit::forgetTyping()
{
    setPlainText({});
}

void LongTextEdit::finishEditing()
{
    if (document()->isModified() && m_store(toPlainText()))
        document()->setModified(false);
}

void LongTextEdit::focusOutEvent(QFocusEvent* event)
{
    finishEditing();
    QPlainTextEdit::focusOutEvent(event);
}

void LongTextEdit::hideEvent(QHideEvent* event)
{
    finishEditing();
    QPlainTextEdit::hideEvent(event);
}

} // namespace battlesheet
