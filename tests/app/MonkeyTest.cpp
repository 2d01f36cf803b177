// Random clicks and keys on the real window. The seed is fixed, and MONKEY_SEED tries another. MONKEY_ROUNDS sets how
// many battles are played.

#include "Desk.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QTimer>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

class Monkey : public QObject {
public:
    Monkey(Desk& desk, std::uint64_t seed)
        : m_desk(desk), m_seed(seed), m_generator(seed), m_session(desk.seat().session().id())
    {
        qApp->installEventFilter(this);
    }

    void act()
    {
        // Each act has dice of its own, so that one which depends on another thread's work cannot upset the rest.
        m_generator = Generator(m_seed).branch(m_acts++);
        // A battle that the monkey starts draws a seed of its own.
        if (const Session* session = m_desk.window().workspace().session(); !session || session->id() != m_session)
            std::ignore = m_desk.window().workspace().resume(m_session);
        QWidget* window = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_desk.window();
        const int kind = m_generator.below(100);
        if (window != &m_desk.window() && kind < 15)
            window->close();
        else if (kind < 20)
            clickAt(window, pointIn(window));
        else if (kind < 28)
            hoverAt(window, pointIn(window));
        else if (kind < 45)
            clickAButton(window);
        else if (kind < 65)
            pressAKey();
        else if (kind < 66)
            pressAShortcut();
        else if (kind < 67 && window == &m_desk.window())
            m_desk.window().showPage("battle");
        else
            typeOn();
        Desk::settle();
        if (window == &m_desk.window() && !QApplication::activeModalWidget() && !window->isActiveWindow())
            window->activateWindow();
    }

protected:
    /// Menus and file dialogs run loops of their own, and lead out of the test's folder, so they are shut at once.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* widget = qobject_cast<QWidget*>(watched);
        if (event->type() == QEvent::Show && widget && widget->isWindow() && isOutOfBounds(widget))
            QMetaObject::invokeMethod(widget, &QWidget::close, Qt::QueuedConnection);
        // No clock may decide what happens next, or a run would not repeat from its seed.
        return event->type() == QEvent::Timer && watched->inherits("QTimer");
    }

private:
    static bool isOutOfBounds(const QWidget* window)
    {
        return window->windowType() == Qt::Popup || window->inherits("QFileDialog") ||
               window->inherits("QColorDialog") || window->inherits("QAbstractPrintDialog") ||
               window->objectName() == "scoreboard" || window->objectName() == "phonesPanel";
    }

    template <class List>
    auto anyOf(const List& list)
    {
        return list[m_generator.below(static_cast<int>(std::size(list)))];
    }

    QPoint pointIn(const QWidget* widget)
    {
        return {m_generator.below(widget->width()), m_generator.below(widget->height())};
    }

    void clickAt(QWidget* window, QPoint point)
    {
        const QPointer<QWidget> widget = window->childAt(point);
        if (!widget || qobject_cast<QMenuBar*>(widget) || isOutOfBounds(window))
            return;
        const QPoint at = widget->mapFrom(window, point);
        QTest::mousePress(widget, Qt::LeftButton, {}, at);
        // Now and then it is a drag.
        if (widget)
            QTest::mouseRelease(widget, Qt::LeftButton, {},
                                m_generator.below(8) == 0 ? pointIn(widget) + QPoint(1, 1) : at);
    }

    static void hoverAt(QWidget* window, QPoint point)
    {
        if (QWidget* widget = window->childAt(point); widget && !isOutOfBounds(window)) {
            QMouseEvent move(QEvent::MouseMove, widget->mapFrom(window, point), window->mapToGlobal(point),
                             Qt::NoButton, {}, {});
            QCoreApplication::sendEvent(widget, &move);
        }
    }

    void clickAButton(QWidget* window)
    {
        QList<QAbstractButton*> buttons = window->findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* it) {
            return !it->isVisible() || !it->isEnabled() || isOutOfBounds(it->window());
        });

        if (QAbstractButton* button = buttons.isEmpty() ? nullptr : anyOf(buttons); button)
            clickAt(button->window(), button->mapTo(button->window(), button->rect().center()));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        if (QWidget* focus = QApplication::focusWidget(); focus && !isOutOfBounds(focus->window()))
            QTest::keyClick(focus->window()->windowHandle(), key, modifiers);
    }

    void pressAKey()
    {
        using namespace Qt;
        press(anyOf(std::array{Key_Return, Key_Return, Key_Return,    Key_Return, Key_Escape,  Key_Escape,
                               Key_Tab,    Key_Space,  Key_Left,      Key_Right,  Key_Up,      Key_Down,
                               Key_End,    Key_PageUp, Key_Backspace, Key_Delete, Key_F2,      Key_F3,
                               Key_F4,     Key_F5,     Key_F6,        Key_F7,     Key_F8,      Key_F9,
                               Key_3,      Key_7,      Key_P,         Key_F,      Key_Asterisk}));
    }

    void pressAShortcut()
    {
        using namespace Qt;
        press(anyOf(std::array{Key_Z, Key_Z, Key_Y, Key_E, Key_M, Key_R, Key_T, Key_G, Key_I, Key_Equal, Key_Minus,
                               Key_0}),
              ControlModifier);
    }

    /// A command that is often a good one.
    void typeOn()
    {
        const auto id = [this] {
            return QString(anyOf(QString("ABCDEFGH"))) + QString::number(1 + m_generator.below(4)) + u' ';
        };
        QString line = id() + anyOf(QStringList{"f ", "c ", "m ", "b ", "v ", "e "}) + id() +
                       QString::number(m_generator.below(60));
        if (m_generator.below(5) == 0)
            line = id() +
                   anyOf(QStringList{"armour 3", "ammo", "clear wounds", "disordered", "halted", "90 64", "note hill"});
        // No command is taken on another page, or while the panel is asking, so half the time it sees to both first.
        if (m_desk.window().battlePage() && !QApplication::activeModalWidget() && m_generator.below(2) == 0) {
            m_desk.window().showPage("battle");
            for (int answer = 0; answer < 8 && m_desk.seat().currentRow(); ++answer)
                m_desk.seat().leaveToApp();
        }
        press(Qt::Key_F, Qt::ControlModifier);
        for (const QChar each : line)
            press(static_cast<Qt::Key>(each.toUpper().unicode()));
        press(Qt::Key_Return);
    }

    Desk& m_desk;
    std::uint64_t m_seed;
    Generator m_generator;
    SessionId m_session;
    int m_acts = 0;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void aRunRepeatsFromItsSeed()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const auto run = [] {
            Desk desk(sample("napoleonic"), {1366, 768});
            const SessionId id = desk.seat().session().id();
            Monkey monkey(desk, 7);
            for (int event = 0; event < 500; ++event)
                monkey.act();
            QByteArrayList log;
            const auto rows = desk.window().workspace().library().sessions().log(id).value();
            for (const LogRow& row : rows)
                log << row.kind.toUtf8() + row.body;
            return log;
        };
        const QByteArrayList first = run();
        QVERIFY(first.size() > 10);
        QCOMPARE(run(), first);
    }

    void theLibraryReopensToWhatTheScreenShowed()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Scenario scenario = sample("napoleonic");
        scenario.rules = withProcedures(scenario.rules);
        scenario.rules.plays.volleys = true;
        Desk desk(scenario, {1366, 768});
        const SessionId first = desk.seat().session().id();
        const auto seed = static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"));

        const int rounds = qEnvironmentVariable("MONKEY_ROUNDS", "6").toInt();

        int logged = 0;
        for (int round = 0; round < rounds; ++round) {
            {
                Monkey monkey(desk, seed * 100 + round);
                for (int event = 0; event < 1'000; ++event)
                    monkey.act();
                Desk::settle();
            }
            if (desk.window().battlePage()) {
                const Battle shown = desk.model().battle();
                logged += desk.actions();
                desk.reopen();
                QVERIFY(desk.battle() == shown);
            } else {
                desk.reopen();
            }
            VERIFY_OK(desk.window().workspace().library().database().checkIntegrity());
            // A fresh battle each round, or there would soon be nobody left to fight.
            VERIFY_OK(desk.window().workspace().start(scenario));
            desk.seat().setHabit(bothSides[round % 2], {round % 3 == 0, round % 4 < 2});
        }
        // Only that the monkey did play.
        QVERIFY2(6 * logged > 50 * rounds, qPrintable(QString::number(logged)));
        VERIFY_OK(desk.window().workspace().resume(first));
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
