#include "Desk.h"

#include "widgets/battle/AnswerRow.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QSettings>

namespace battlesheet::fixtures {

Desk::Desk(QSize size) : m_size(size)
{
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, file("settings"));
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    reopen();
}

Desk::Desk(const Scenario& scenario, QSize size) : Desk(size)
{
    if (const auto started = m_window->workspace().start(scenario); !started)
        qFatal("%s", qPrintable(started.error().message()));
    settle();
}

void Desk::reopen()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(libraryPath());
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(m_size);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not open.");
}

void Desk::settle()
{
    // A layout that changes asks its parent's to, which takes another turn.
    for (int turn = 0; turn < 4; ++turn)
        QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QString Desk::text(const QString& label) const
{
    const auto* found = find<QLabel>(label);
    return found ? found->text() : QString();
}

void Desk::click(const QString& name)
{
    QWidget* widget = find(name);
    if (!widget)
        qFatal("Nothing called \"%s\" is in view.", qPrintable(name));
    click(widget, widget->rect().center());
}

void Desk::click(QWidget* widget, QPoint point, Qt::KeyboardModifiers modifiers)
{
    ++clicks;
    QTest::mouseClick(widget, Qt::LeftButton, modifiers, point);
    settle();
}

void Desk::doubleClick(QWidget* widget, QPoint point)
{
    const QPoint inWindow = widget->mapTo(m_window.get(), point);
    click(widget, point);
    QWidget* under = m_window->childAt(inWindow);
    const QPoint there = under->mapFrom(m_window.get(), inWindow);
    QMouseEvent second(QEvent::MouseButtonDblClick, there, under->mapToGlobal(there), Qt::LeftButton, Qt::LeftButton,
                       {});
    QCoreApplication::sendEvent(under, &second);
    QTest::mouseRelease(under, Qt::LeftButton, {}, there);
    settle();
}

QStringList Desk::formRows() const
{
    QList<AnswerRow*> rows = find("fightForm")->findChildren<AnswerRow*>();
    std::ranges::sort(rows, {}, &QWidget::y);
    QStringList texts;
    for (const AnswerRow* row : rows)
        texts << QStringList{row->view().label, row->view().needs, row->view().value}.join(" | ").simplified();
    return texts;
}

void Desk::setHabits(Habit habit) const
{
    for (const SideIndex side : bothSides)
        seat().setHabit(side, habit);
}

void Desk::clickUnit(const char* id, Qt::KeyboardModifiers modifiers)
{
    ArmyView& army = board().army(battle().sideOf(unit(id)));
    const QModelIndex index = model().indexOf(unit(id));
    army.scrollTo(index);
    click(army.viewport(), army.visualRect(index).topLeft() + QPoint(40, 8), modifiers);
}

void Desk::clickBox(const char* id, Box box)
{
    ArmyView& army = board().army(battle().sideOf(unit(id)));
    click(army.viewport(), army.boxRect(unit(id), box).center(), Qt::ShiftModifier);
}

void Desk::choose(const QString& action)
{
    auto* found = m_window->findChild<QAction*>(action);
    if (!found || !found->isEnabled())
        qFatal("No menu entry called \"%s\" is enabled.", qPrintable(action));
    found->trigger();
    settle();
}

void Desk::type(const QString& text)
{
    for (const QChar each : text) {
        if (each == u'\n') {
            press(Qt::Key_Return);
            continue;
        }
        ++keys;
        QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), each.toLatin1());
    }
    settle();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    ++keys;
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key, modifiers);
    settle();
}

CliRun runCli(const QString& library, const QStringList& arguments, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(CLI_PROGRAM, arguments + QStringList{"--library", library});
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace battlesheet::fixtures
