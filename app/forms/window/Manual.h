#pragma once

#include <QWidget>

class QListWidget;
class QMenu;
class QMenuBar;
class QTextBrowser;

namespace battlesheet {

/// The pages of docs/, built into the program, and a list of shortcuts read from the window's own menus.
class Manual : public QWidget {
    Q_OBJECT

public:
    Manual(const QMenuBar& menus, QWidget* parent);

    /// By file name, or the shortcuts if there is none.
    void showPage(const QString& file);

private:
    void showCurrent();
    QString shortcuts() const;

    const QMenuBar& m_menus;
    QListWidget* m_contents;
    QTextBrowser* m_page;
};

QMenu* helpMenu(const QMenuBar& menus, QWidget* window);

} // namespace battlesheet
