#pragma once

#include <QPlainTextEdit>
#include <QTimer>

#include <functional>

namespace battlesheet {

/// Plain text that is stored when the typing pauses, and when the field is left or hidden.
class LongTextEdit : public QPlainTextEdit {
public:
    /// If `store` fails, what was typed stays in the field.
    LongTextEdit(const QString& name, const QString& title, std::function<bool(const QString&)> store);

    /// Unless something that was typed is not yet stored.
    void showStored(const QString& text);
    /// For another document's text.
    void forgetTyping();
    void finishEditing();

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::function<bool(const QString&)> m_store;
    QTimer m_pause;
};

} // namespace battlesheet
