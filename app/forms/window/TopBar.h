#pragma once

#include "models/common/Workspace.h"

#include <QWidget>

class QHBoxLayout;

namespace battlesheet {

class FlatButton;
class Label;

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
    void tabClicked(const QString& name);

private:
    void refresh();

    const Workspace& m_workspace;
    QHBoxLayout* m_tabRow;
    QHBoxLayout* m_toolRow;
    Label* m_saved;
    std::map<QString, FlatButton*> m_tabs;
    QString m_current;
};

} // namespace battlesheet
