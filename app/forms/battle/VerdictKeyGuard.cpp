#include "forms/battle/VerdictKeyGuard.h"

#include "forms/battle/CommandBar.h"
#include "text/CommandWords.h"
#include "text/Language.h"

#include <QApplication>
#include <QKeyEvent>

namespace battlesheet {

VerdictKeyGuard::VerdictKeyGuard(Seat& seat, QWidget* page) : QObject(page), m_seat(seat), m_page(page)
{
    qApp->installEventFilter(this);
}

/// A lone letter is left as an answer, since some players put a space after each.
bool VerdictKeyGuard::beginsCommand(const QString& word) const
{
    return word.size() > 1 && (typedUnit(m_seat.battle(), word) || verbOf(local, word));
}

bool VerdictKeyGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Shortcut)
        m_word.clear();
    QWidget* focus = event->type() == QEvent::KeyPress ? QApplication::focusWidget() : nullptr;
    if (!focus || watched != focus || !m_page->isAncestorOf(focus))
        return false;

    const auto* key = static_cast<QKeyEvent*>(event);
    const QString text = key->text();
    const bool isOnForm = m_seat.fight() && !qobject_cast<CommandBar*>(focus->parent());
    if (isOnForm && (key->key() == Qt::Key_P || key->key() == Qt::Key_F)) {
        m_word = text;
        m_before = m_seat.fight()->draft;
    } else if (!m_word.isEmpty() && !text.isEmpty() && text.front().isLetterOrNumber()) {
        m_word += text;
    } else if (!text.isEmpty()) {
        const QString word = std::exchange(m_word, {});
        if (key->key() == Qt::Key_Space && beginsCommand(word)) {
            m_seat.goBackTo(m_before);
            emit commandBegun(word + u' ');
            return true;
        }
    }
    return false;
}

} // namespace battlesheet
