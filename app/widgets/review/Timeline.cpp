#include "widgets/review/Timeline.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/FlatButton.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int knobRadius = 8;
constexpr int inset = knobRadius + 3;
constexpr int leastTickGap = 36;
constexpr std::chrono::milliseconds beat{600};

} // namespace

TimelineSlider::TimelineSlider() : QSlider(Qt::Horizontal)
{
    setObjectName("timeline");
    setAccessibleName(local.tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
}

void TimelineSlider::setTurns(std::vector<int> turns)
{
    m_turns = std::move(turns);
    update();
}

void TimelineSlider::stepHalfBound(int direction)
{
    if (direction > 0) {
        const auto next = std::ranges::upper_bound(m_turns, value());
        setValue(next == m_turns.end() ? maximum() : *next);
    } else {
        const auto next = std::ranges::lower_bound(m_turns, value());
        setValue(next == m_turns.begin() ? 0 : *std::prev(next));
    }
}

int TimelineSlider::positionOf(int moment) const
{
    return inset + QStyle::sliderPositionFromValue(0, maximum(), moment, width() - 2 * inset);
}

QSize TimelineSlider::sizeHint() const
{
    return {300, 2 * inset + fontMetrics().height() - 4};
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF knob(positionOf(value()), inset);
    painter.setPen(QPen(theme.faint, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(inset, inset), QPointF(width() - inset, inset));
    painter.setPen(QPen(theme.accent, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(inset, inset), knob);

    // Each bound is numbered where it begins, as far as there is room.
    const QFont small = scaled(font(), 0.85);
    for (int half = 0, taken = -leastTickGap; half <= std::ssize(m_turns); half += 2) {
        const int x = positionOf(half == 0 ? 0 : m_turns[half - 1]);
        if (x - taken < leastTickGap)
            continue;
        taken = x;
        painter.setPen(QPen(theme.muted, 1));
        painter.drawLine(QPointF(x, inset + 4), QPointF(x, inset + 8));
        drawLine(painter, QRectF(x - leastTickGap, inset + 8, 2 * leastTickGap, height() - inset - 8),
                 local.display(half / 2 + 1), small, theme.muted, Qt::AlignHCenter);
    }
    painter.setPen(QPen(hasFocus() ? theme.ink : theme.card, 2));
    painter.setBrush(theme.accent);
    painter.drawEllipse(knob, knobRadius, knobRadius);
}

void TimelineSlider::mousePressEvent(QMouseEvent* event)
{
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown())
        setValue(
            QStyle::sliderValueFromPosition(0, maximum(), qRound(event->position().x()) - inset, width() - 2 * inset));
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
}

void TimelineSlider::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        stepHalfBound(event->key() == Qt::Key_PageDown ? 1 : -1);
    else if (event->key() == Qt::Key_Space)
        emit playKeyPressed();
    else
        QSlider::keyPressEvent(event);
}

void TimelineSlider::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

Timeline::Timeline(QWidget* parent) : QWidget(parent), m_slider(new TimelineSlider)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto addStep = [&](const QString& name, const QString& symbol, const QString& meaning, int direction,
                             bool halfBound) {
        QAbstractButton* button = addButton(*row, name, symbol, meaning);
        button->setAutoRepeat(true);
        connect(button, &QAbstractButton::clicked, this, [this, direction, halfBound] {
            setPlaying(false);
            if (halfBound)
                m_slider->stepHalfBound(direction);
            else
                seek(moment() + direction);
        });
    };
    addStep("halfBoundBack", "«", local.tr("Back a half-bound (Page Up)"), -1, true);
    addStep("actionBack", "‹", local.tr("Back an action (Left)"), -1, false);
    m_play = addButton(*row, "play", local.tr("Play", "a replay"), local.tr("Play or pause (Space)"));
    m_play->setCheckable(true);
    addStep("actionOn", "›", local.tr("On an action (Right)"), 1, false);
    addStep("halfBoundOn", "»", local.tr("On a half-bound (Page Down)"), 1, true);
    row->addSpacing(8);
    row->addWidget(m_slider, 1);
    setFocusProxy(m_slider);

    m_beat.setInterval(beat);
    connect(&m_beat, &QTimer::timeout, this, [this] {
        seek(moment() + 1);
        if (moment() == m_slider->maximum())
            setPlaying(false);
    });
    connect(m_play, &QAbstractButton::clicked, this, &Timeline::setPlaying);
    connect(m_slider, &TimelineSlider::playKeyPressed, m_play, &QAbstractButton::click);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_slider, &QSlider::valueChanged, this, &Timeline::moved);
}

QAbstractButton* Timeline::addButton(QBoxLayout& row, const QString& name, const QString& symbol,
                                     const QString& meaning)
{
    auto* button = new FlatButton(symbol);
    button->setObjectName(name);
    button->setAccessibleName(meaning);
    button->setToolTip(meaning);
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button);
    return button;
}

void Timeline::setEntries(const Entries& entries)
{
    std::vector<int> turns;
    for (int moment = 1; const auto& entry : entries)
        turns.insert(turns.end(), effectsOf<HalfBoundEnded>(entry->effects).size(), moment++);
    m_slider->setTurns(std::move(turns));
    m_slider->setMaximum(static_cast<int>(entries.size()));
}

void Timeline::setPlaying(bool playing)
{
    m_play->setChecked(playing);
    if (!playing) {
        m_beat.stop();
        return;
    }
    if (moment() == m_slider->maximum())
        seek(0);
    m_beat.start();
}

void Timeline::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace battlesheet
