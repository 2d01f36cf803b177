#include "widgets/common/AccessibleParts.h"

#include <QAccessibleWidget>
#include <QWidget>

#include <map>

namespace battlesheet {
namespace {

class PartInterface : public QAccessibleInterface {
public:
    PartInterface(QWidget* widget, const AccessibleParts* parts, int index)
        : m_widget(widget), m_parts(parts), m_index(index)
    {
    }

    bool isValid() const override { return m_index < m_parts->partCount(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_widget); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? part().name : QString(); }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QRect rect() const override { return part().rect.translated(m_widget->mapToGlobal(QPoint())); }
    QAccessible::Role role() const override { return part().role; }

    QAccessible::State state() const override
    {
        const AccessibleParts::Part now = part();
        QAccessible::State state;
        state.focusable = true;
        state.focused = now.current && m_widget->hasFocus();
        state.selected = now.current;
        state.checkable = now.role == QAccessible::CheckBox;
        state.checked = now.checked;
        return state;
    }

private:
    AccessibleParts::Part part() const { return isValid() ? m_parts->part(m_index) : AccessibleParts::Part(); }

    QWidget* m_widget;
    const AccessibleParts* m_parts;
    int m_index;
};

/// Its parts come first, and then any child widgets.
class WholeInterface : public QAccessibleWidget {
public:
    WholeInterface(QWidget* widget, const AccessibleParts* parts)
        : QAccessibleWidget(widget, QAccessible::Grouping), m_parts(parts)
    {
    }
    ~WholeInterface() override
    {
        for (const auto& [index, id] : m_children)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_parts->partCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= m_parts->partCount())
            return QAccessibleWidget::child(index - m_parts->partCount());
        if (!m_children.contains(index))
            m_children[index] = QAccessible::registerAccessibleInterface(new PartInterface(widget(), m_parts, index));
        return QAccessible::accessibleInterface(m_children[index]);
    }

    int indexOfChild(const QAccessibleInterface* wanted) const override
    {
        for (const auto& [index, id] : m_children) {
            if (QAccessible::accessibleInterface(id) == wanted)
                return index;
        }
        const int index = QAccessibleWidget::indexOfChild(wanted);
        return index < 0 ? index : index + m_parts->partCount();
    }

private:
    const AccessibleParts* m_parts;
    mutable std::map<int, QAccessible::Id> m_children;
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object)
{
    const auto* parts = dynamic_cast<const AccessibleParts*>(object);
    return parts ? new WholeInterface(qobject_cast<QWidget*>(object), parts) : nullptr;
}

} // namespace

AccessibleParts::AccessibleParts()
{
    // Installing it again does nothing.
    QAccessible::installFactory(interfaceFor);
}

void AccessibleParts::announce(QWidget* widget, int index)
{
    if (!QAccessible::isActive() || !widget->hasFocus())
        return;
    QAccessibleEvent event(widget, QAccessible::Focus);
    event.setChild(index);
    QAccessible::updateAccessibility(&event);
}

} // namespace battlesheet
