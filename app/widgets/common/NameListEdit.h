#pragma once

#include "text/Language.h"

#include <QLineEdit>

#include <vector>

namespace battlesheet {

/// Several names with commas between them. They can be typed, or ticked in the menu at its end.
class NameListEdit : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

    /// Adds the menu.
    void offer(const QStringList& names);

private:
    void toggle(const QString& name, bool listed);
};

template <class Item>
QStringList localNames(const std::vector<Item>& items)
{
    QStringList names;
    for (const Item& item : items)
        names << local.shippedName(item.name);
    return names;
}

} // namespace battlesheet
