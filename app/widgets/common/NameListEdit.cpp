#include "widgets/common/NameListEdit.h"

#include "render/Text.h"
#include "text/ProfileFields.h"

#include <QMenu>
#include <QStyle>

namespace battlesheet {

void NameListEdit::offer(const QStringList& names)
{
    auto* menu = new QMenu(this);
    QAction* open = addAction(style()->standardIcon(QStyle::SP_ArrowDown), TrailingPosition);
    open->setText(local.tr("Choose"));
    open->setShortcut(Qt::ALT | Qt::Key_Down);
    open->setShortcutContext(Qt::WidgetShortcut);
    connect(open, &QAction::triggered, this, [this, menu, names] {
        menu->clear();
        for (const QString& name : names) {
            QAction* entry =
                menu->addAction(plainLabel(name), this, [this, name](bool listed) { toggle(name, listed); });
            entry->setCheckable(true);
            entry->setChecked(namesInList(text()).contains(name, Qt::CaseInsensitive));
        }
        menu->popup(mapToGlobal(rect().bottomLeft()));
    });
}

void NameListEdit::toggle(const QString& name, bool listed)
{
    QStringList names = namesInList(text());
    names.removeIf([&](const QString& each) { return each.compare(name, Qt::CaseInsensitive) == 0; });
    if (listed)
        names << name;
    setText(names.join(", "));
}

} // namespace battlesheet
