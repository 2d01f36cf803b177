#pragma once

#include "models/common/Workspace.h"

#include <QWidget>

class QHBoxLayout;

namespace battlesheet {

class Label;
class PageTabs;

/// The tabs, the tools of the page in view, and whether all is saved.
class TopBar : public QWidget {
    Q_OBJECT

public:
    explicit TopBar(const Workspace& workspace, QWidget* parent = nullptr);

    void addTab(const QString& name, const QString& title);
    void setCurrent(const QString& name);
    /// The page still owns them.
    void setTools(QWidget* tools, bool shown);

signals:
    /// Also for the current tab, whose page may have given way to the welcome page.
    void tabChosen(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Workspace& m_workspace;
    PageTabs* m_tabs;
    QHBoxLayout* m_toolRow;
    Label* m_saved;
};

} // namespace battlesheet
