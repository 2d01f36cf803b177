// A click, a repaint and an action, on the real window and a real file.

#include "Baselines.h"
#include "Bench.h"
#include "Desk.h"

#include <QApplication>
#include <QListView>
#include <QPainter>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace battlesheet::bench {
namespace {

using namespace fixtures;

constexpr QSize fullHd(1920, 1080);

/// A card drawn the plain way: a frame, four texts and 24 boxes, either drawn or copied from two pixmaps.
class PlainCard : public QStyledItemDelegate {
public:
    explicit PlainCard(bool fromPixmaps) : m_fromPixmaps(fromPixmaps)
    {
        for (const bool crossed : {false, true}) {
            QPixmap& box = m_boxes.at(crossed) = QPixmap(side + 1, side + 1);
            box.fill(Qt::white);
            QPainter painter(&box);
            drawBox(painter, {0, 0, side, side}, crossed);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {300, 84};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect inner = option.rect.adjusted(8, 4, -8, -4);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 4, 4);
        painter->drawText(inner, "A1");
        painter->drawText(inner.adjusted(30, 0, 0, 0), index.data().toString());
        painter->drawText(inner, Qt::AlignRight | Qt::AlignVCenter, "3 st");
        painter->drawText(inner, Qt::AlignRight | Qt::AlignBottom, "80%");
        for (const Box box : m_all) {
            const QRect rect(inner.left() + (box.set - 1) * (3 * side + 6) + (box.row - 1) * side / 2 +
                                 (box.position - 1) * side,
                             inner.bottom() - box.row * side, side, side);
            if (m_fromPixmaps)
                painter->drawPixmap(rect.topLeft(), m_boxes.at(box.set == 1));
            else
                drawBox(*painter, rect, box.set == 1);
        }
    }

private:
    static constexpr int side = 17;

    static void drawBox(QPainter& painter, const QRect& rect, bool crossed)
    {
        painter.drawRect(rect);
        if (crossed) {
            painter.drawLine(rect.topLeft(), rect.bottomRight());
            painter.drawLine(rect.bottomLeft(), rect.topRight());
        }
    }

    bool m_fromPixmaps;
    std::array<QPixmap, 2> m_boxes;
    std::vector<Box> m_all = Sheet(SheetShape()).boxes();
};

class PlainList : public QListView {
public:
    explicit PlainList(bool fromPixmaps) : m_names(QStringList(72, "Heavy horse")), m_card(fromPixmaps)
    {
        QListView::setModel(&m_names);
        setItemDelegate(&m_card);
        setFlow(LeftToRight);
        setWrapping(true);
        resize(fullHd);
        show();
        Desk::settle();
    }

private:
    QStringListModel m_names;
    PlainCard m_card;
};

/// A window on a battle that is under way, with its library on a real disk.
class Window : public MainWindow {
public:
    Window(const QString& name, int times, int actions) : Window(name, clubNight(times), actions) {}

    Window(const QString& name, const Scenario& scenario, int actions)
        : MainWindow(playedLibrary(name, scenario, actions))
    {
        setWindowState(Qt::WindowNoState);
        resize(fullHd);
        show();
        Desk::settle();
    }

    /// Crosses a box on a card, or restores it, and waits until all that it changes is painted.
    void click()
    {
        const UnitIndex unit{m_clicks++ / 2 % 4};
        ArmyView& army = battlePage()->board().army(bothSides[0]);
        const int before = workspace().session()->history().size();
        const QRect box = workspace().session()->battle().rules().tracks.empty() ? army.boxRect(unit, {4, 1, 3})
                                                                                 : army.trackRect(unit, {1, 2});
        QTest::mouseClick(army.viewport(), Qt::LeftButton, Qt::ShiftModifier, box.center());
        Desk::settle();
        // A click on a box that has just been crossed takes that cross out of the log.
        if (workspace().session()->history().size() == before)
            qFatal("The click played nothing.");
    }

private:
    int m_clicks = 0;
};

/// `repaint` alone would leave out the children that fill their own background.
void repaintAll(QWidget& window)
{
    for (QWidget* child : window.findChildren<QWidget*>())
        child->update();
    window.update();
    Desk::settle();
}

void measureClick()
{
    Window window("click", 1, 200);
    BareCommit commit;
    PlainList list(false);
    const auto bare = [&] {
        commit();
        list.update(list.model()->index(7, 0));
        Desk::settle();
    };
    atMost("A click, stored and painted, against a bare commit and one bare card",
           compare(400, [&] { window.click(); }, bare), 3);
}

void measureRepaint()
{
    Window window("repaint", 1, 200);
    PlainList list(true);
    atMost("A full repaint at 1920x1080, against a plain list of 72 cards from box pixmaps",
           compare(100, [&] { repaintAll(window); }, [&] { repaintAll(list); }), 1.5);
}

void measureScale()
{
    Window usual("usual", 1, 1'000);
    Window large("large", 10, 10'000);
    atMost("A click with 720 units and 10,000 actions, against 72 and 1,000",
           compare(400, [&] { large.click(); }, [&] { usual.click(); }), 1.3);
    atMost("A full repaint, likewise", compare(100, [&] { repaintAll(large); }, [&] { repaintAll(usual); }), 1.3);
}

void measureTracks()
{
    Window window("tracks", clubNightWithTracks(), 200);
    BareCommit commit;
    PlainList drawn(false);
    const auto bare = [&] {
        commit();
        drawn.update(drawn.model()->index(7, 0));
        Desk::settle();
    };
    atMost("A click with three tracks, markers, counters, eight stats and four weapons a unit, against a bare commit "
           "and one bare card",
           compare(400, [&] { window.click(); }, bare), 2.5);
    PlainList copied(true);
    atMost("A full repaint with them, against a plain list of 72 cards from box pixmaps",
           compare(100, [&] { repaintAll(window); }, [&] { repaintAll(copied); }), 1.5);
}

const Benchmark tracks("tracks", measureTracks);
const Benchmark click("click", measureClick);
const Benchmark repaint("repaint", measureRepaint);
const Benchmark scale("scale", measureScale);

} // namespace
} // namespace battlesheet::bench
