#include "forms/battle/CommandBar.h"

#include "analysis/Measures.h"
#include "render/Text.h"
#include "render/Theme.h"
#include "rules/Features.h"
#include "rules/Harm.h"
#include "text/CommandWords.h"
#include "text/Language.h"
#include "text/TypedNumbers.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int completionsShown = 8;

/// Commands made of this battle's own ids, so that they work when copied.
QStringList examples(const Battle& battle)
{
    const std::vector<UnitIndex> own = battle.unitsOf(bothSides[0]);
    const QString enemy = display(battle.unit(battle.unitsOf(bothSides[1]).at(0)).id);
    const auto order = [&](UnitIndex unit, Verb verb, const char* rest) {
        return QStringList{display(battle.unit(unit).id), commandWord(local, verb), enemy}.join(u' ') + rest;
    };

    QStringList all;
    for (const Verb verb : verbsOf(battle.rules())) {
        const auto unit =
            std::ranges::find_if(own, [&](UnitIndex it) { return std::ranges::count(verbsOf(battle, it), verb) > 0; });
        if (takesTarget(verb) && unit != own.end())
            all << order(*unit, verb, verb == Verb::Bombard ? " 12" : verb == Verb::Volley ? " 7.7" : "");
    }
    if (hasFeature(battle.rules(), Feature::Markers))
        all << enemy + u' ' + namesOf(local, battle.rules().markers).first();
    if (hasHarmRecord(battle.rules()) && !hasFeature(battle.rules(), Feature::Sheets))
        return all << enemy + " 3";
    if (lossUnitOf(battle.rules()) == LossUnit::Units)
        return all << enemy + u' ' + local.shippedName(removalReasons(battle.rules()).front());
    return all << enemy + (hasFeature(battle.rules(), Feature::Sheets) ? QString(" 90")
                                                                       : u' ' + commandWord(local, Verb::Lose) + " 3");
}

} // namespace

CommandBar::CommandBar(Seat& seat, QWidget* parent)
    : QWidget(parent), m_seat(seat), m_line(new QLineEdit), m_meaning(new Label({}, Label::Tone::Muted))
{
    m_line->setObjectName("command");
    m_line->setAccessibleName(local.tr("Command"));
    m_line->setPlaceholderText(local.tr("Type a command or a name"));
    m_line->setFrame(false);
    m_line->setMinimumWidth(m_line->fontMetrics().horizontalAdvance(m_line->placeholderText()) + 12);
    m_line->installEventFilter(this);
    m_meaning->setObjectName("reading");
    m_meaning->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_meaning->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_line);
    setFixedHeight(fontMetrics().lineSpacing() * 2 + 6);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 12, 2);
    row->addWidget(m_line, 2);
    row->addWidget(m_meaning, 3);

    connect(m_line, &QLineEdit::textChanged, this, &CommandBar::read);
    connect(m_line, &QLineEdit::returnPressed, this, &CommandBar::run);
    const auto readAgain = [this] {
        if (!m_line->text().isEmpty())
            read();
    };
    connect(&seat, &Seat::stageChanged, this, &CommandBar::dropStrayNumber);
    connect(&seat, &Seat::stageChanged, this, readAgain);
    connect(&seat, &Seat::selectionChanged, this, readAgain);
    connect(&seat.session(), &Session::settled, this, readAgain);
    read();
}

void CommandBar::startWith(const QString& text)
{
    m_line->setText(text);
    m_line->setFocus();
}

void CommandBar::append(const QString& text)
{
    startWith(m_line->text() + text);
}

bool CommandBar::isEmpty() const
{
    return m_line->text().isEmpty();
}

void CommandBar::dropStrayNumber()
{
    if (std::ranges::all_of(m_line->text(),
                            [](QChar each) { return each.isDigit() || QStringView(u"pPfF").contains(each); }))
        m_line->clear();
}

void CommandBar::resizeEvent(QResizeEvent* /*event*/)
{
    read();
}

void CommandBar::read()
{
    const QString line = m_line->text();
    m_reading = line.isEmpty() ? Reading() : readCommand(local, m_seat.battle(), line, m_seat.commandContext());
    // A P or an F too many, left over from a form, is no part of the order that follows it.
    if (m_reading.kind == Reading::Kind::Mistake && line.size() > 1 && QStringView(u"pPfF").contains(line.front())) {
        static const QRegularExpression spare("^[pf ]", QRegularExpression::CaseInsensitiveOption);
        for (QString rest = line; rest.contains(spare);) {
            if (const QString first = rest.remove(0, 1).section(u' ', 0, 0); typedUnit(m_seat.battle(), first)) {
                m_line->setText(rest);
                return;
            }
        }
    }

    QStringList parts{m_reading.text};
    if (line.trimmed().isEmpty()) {
        // As many as fit on one line.
        const QString between = "   ·   ";
        QStringList shown = examples(m_seat.battle());
        while (shown.size() > 1 && fontMetrics().horizontalAdvance(shown.join(between)) > m_meaning->width())
            shown.removeLast();
        parts = {shown.join(between)};
    } else if (m_reading.kind == Reading::Kind::Mistake && typedDecimal(line) && !m_seat.takesBareNumber()) {
        parts = {local.tr("No throw is wanted here. For a hit, click the unit first or type its id.")};
    } else if (m_reading.kind == Reading::Kind::Unfinished ||
               (m_reading.kind == Reading::Kind::Find && line.back().isSpace())) {
        const QStringList words = completions(local, m_seat.battle(), line);
        parts << words.mid(0, completionsShown).join(u' ') + (words.size() > completionsShown ? " …" : "");
    } else if (m_reading.kind != Reading::Kind::Mistake) {
        parts << local.tr("Enter");
    }
    parts.removeAll(QString());
    m_meaning->setText(parts.join(" · "));
    m_meaning->setTone(m_reading.kind == Reading::Kind::Mistake ? Label::Tone::Warning : Label::Tone::Muted);
    m_line->setAccessibleDescription(m_meaning->text());
    emit readingChanged();
}

void CommandBar::run()
{
    const Reading reading = m_reading;
    const QString line = m_line->text();
    switch (reading.kind) {
    case Reading::Kind::Unfinished:
    case Reading::Kind::Mistake:
        if (line.trimmed().isEmpty())
            emit finished();
        // A player who does not look up must not have his next command joined on to this one.
        if (reading.kind == Reading::Kind::Mistake)
            m_line->selectAll();
        return;
    case Reading::Kind::Find:
        if (reading.units.size() > 1) {
            m_seat.select(reading.units.front());
            m_line->selectAll();
            return;
        }
        m_seat.pick(reading.units.front());
        break;
    case Reading::Kind::Undo: m_seat.undo(); break;
    case Reading::Kind::Redo: m_seat.redo(); break;
    case Reading::Kind::Play:
        if (!m_seat.play(reading.request))
            return;
        break;
    }
    m_earlier << line;
    m_recalled = m_earlier.size();
    m_line->clear();
    emit finished();
}

bool CommandBar::complete()
{
    const QString line = m_line->text();
    const QStringList words = line.isEmpty() ? QStringList() : completions(local, m_seat.battle(), line);
    if (words.isEmpty())
        return false;
    m_line->setText(line.left(line.lastIndexOf(u' ') + 1) + words.front() + u' ');
    return true;
}

void CommandBar::recall(int step)
{
    m_recalled = std::clamp<qsizetype>(m_recalled + step, 0, m_earlier.size());
    m_line->setText(m_earlier.value(m_recalled));
}

bool CommandBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    // Undo and the other shortcuts are the battle's, even here. Only the clipboard keys stay with the text.
    if (event->type() == QEvent::ShortcutOverride) {
        const bool isLetter = key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
        return isLetter && key->modifiers().testFlag(Qt::ControlModifier);
    }
    if (m_reading.kind == Reading::Kind::Mistake && typedDecimal(m_line->text()) && !key->text().isEmpty() &&
        key->text().front().isLetter())
        dropStrayNumber();
    if (key->key() == Qt::Key_Tab)
        return complete();
    if (key->key() == Qt::Key_Escape && !m_line->text().isEmpty()) {
        m_line->clear();
        emit finished();
        return true;
    }
    if (key->key() != Qt::Key_Up && key->key() != Qt::Key_Down)
        return false;
    recall(key->key() == Qt::Key_Up ? -1 : 1);
    return true;
}

void CommandBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_line->hasFocus() ? theme.ink : theme.faint);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace battlesheet
