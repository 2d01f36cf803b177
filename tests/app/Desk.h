#pragma once

#include "Fixtures.h"
#include "forms/battle/BattlePage.h"
#include "forms/window/MainWindow.h"
#include "widgets/battle/Board.h"

#include <QProcess>
#include <QTemporaryDir>

namespace battlesheet::fixtures {

/// The real window on a library and settings of its own, worked with real clicks and keys, which it counts.
class Desk {
public:
    explicit Desk(QSize size = {1600, 900});
    /// With this battle in play.
    explicit Desk(const Scenario& scenario, QSize size = {1600, 900});

    QString file(const QString& name) const { return m_folder.filePath(name); }
    QString libraryPath() const { return file("library/library.sqlite"); }
    MainWindow& window() const { return *m_window; }
    void close() { m_window.reset(); }
    /// Closes the window and starts it again, as next week.
    void reopen();

    Seat& seat() const { return m_window->battlePage()->seat(); }
    BattleModel& model() const { return m_window->battlePage()->model(); }
    Board& board() const { return m_window->battlePage()->board(); }
    const Battle& battle() const { return seat().battle(); }
    int actions() const { return seat().session().history().size(); }
    UnitIndex unit(const char* id) const { return battle().find(UnitId{id}).value(); }

    /// The visible widget of that name, or null.
    template <class Widget = QWidget>
    Widget* find(const QString& name) const
    {
        settle();
        for (Widget* each : m_window->findChildren<Widget*>(name)) {
            if (each->isVisible())
                return each;
        }
        return nullptr;
    }
    /// What a label says, or nothing if it is not in view.
    QString text(const QString& label) const;

    /// The middle of a widget that must be in view, or a point in one.
    void click(const QString& name);
    void click(QWidget* widget, QPoint point, Qt::KeyboardModifiers modifiers = {});
    /// As the window system sends it: the second half goes to whatever is then under the pointer.
    void doubleClick(QWidget* widget, QPoint point);
    /// On the name of a unit's card.
    void clickUnit(const char* id, Qt::KeyboardModifiers modifiers = {});
    /// With Shift, which marks a card that has not been clicked first.
    void clickBox(const char* id, Box box);
    /// Each row of the open form, as "label | needs | value".
    QStringList formRows() const;
    void setHabits(Habit habit) const;
    /// A menu entry, by name.
    void choose(const QString& action);
    /// To whatever has the keyboard. "\n" is Enter.
    void type(const QString& keys);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Lets layouts, paints and deletions happen.
    static void settle();

    int clicks = 0;
    int keys = 0;

private:
    QTemporaryDir m_folder;
    QSize m_size;
    std::unique_ptr<MainWindow> m_window;
};

/// A finished run of the real `battlesheet-cli`.
struct CliRun {
    int status = 0;
    QByteArray out;
    QString errors;
};

CliRun runCli(const QString& library, const QStringList& arguments, const QByteArray& input = {});

} // namespace battlesheet::fixtures
