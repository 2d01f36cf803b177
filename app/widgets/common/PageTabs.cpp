#include "widgets/common/PageTabs.h"

#include <QWheelEvent>

namespace battlesheet {

PageTabs::PageTabs(QWidget* parent) : QTabBar(parent)
{
    setAttribute(Qt::WA_Hover);
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideNone);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PageTabs::addPage(const QString& name, const QString& title)
{
    setTabData(addTab(title), name);
}

int PageTabs::indexOf(const QString& name) const
{
    for (int index = 0; index < count(); ++index) {
        if (nameAt(index) == name)
            return index;
    }
    return -1;
}

void PageTabs::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace battlesheet
