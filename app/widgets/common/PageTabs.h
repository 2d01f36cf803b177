#pragma once

#include <QTabBar>

namespace battlesheet {

/// A row of tabs that go by name. `AppStyle` draws them as text, with a line under the current one.
class PageTabs : public QTabBar {
    Q_OBJECT

public:
    explicit PageTabs(QWidget* parent = nullptr);

    void addPage(const QString& name, const QString& title);
    QString nameAt(int index) const { return tabData(index).toString(); }
    /// -1 if there is no such tab.
    int indexOf(const QString& name) const;

protected:
    /// Scrolling never turns the page.
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace battlesheet
