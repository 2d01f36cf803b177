#include "forms/battle/FightForm.h"

#include "render/Theme.h"
#include "text/FightView.h"
#include "text/Language.h"
#include "widgets/battle/AnswerRow.h"
#include "widgets/battle/FieldsView.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace battlesheet {

namespace {

/// A huge army's tests are shown a page at a time.
constexpr std::size_t rowsOnAPage = 40;

} // namespace

FightForm::FightForm(Seat& seat, QWidget* parent)
    : QWidget(parent),
      m_seat(seat),
      m_id(seat.at<Answering>()->id),
      m_column(new QVBoxLayout),
      m_heading(Label::heading({}, 1.05)),
      m_notice(new Callout(Callout::Tone::Asking)),
      m_noticeText(new Label),
      m_hint(new Label({}, Label::Tone::Muted)),
      m_additions(new FieldsView(FieldsView::Typing::WhenLeft)),
      m_add(new FlatButton(local.tr("Add…")))
{
    setObjectName("fightForm");
    m_heading->setObjectName("heading");
    m_noticeText->setObjectName("notice");
    m_hint->setObjectName("hint");
    m_hint->setFont(scaled(font(), 0.9));
    m_column->setSpacing(3);
    (new QVBoxLayout(m_notice))->addWidget(m_noticeText);
    m_notice->layout()->setContentsMargins(10, 5, 10, 5);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    m_back = addButton(buttons, "back", "⌫ " + local.tr("Back"),
                       QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText), &Seat::stepBack);
    m_appThrows = addButton(buttons, "usual", {}, "*", &Seat::leaveToApp);
    m_finish = addButton(buttons, "finish", local.tr("Finish"), local.tr("Enter"), &Seat::confirm);
    m_add->setObjectName("add");
    m_add->setCompact(true);
    m_add->setCheckable(true);
    m_add->setToolTip(
        local.tr("Until the blows are thrown, each side can add supports, modifiers and defensive fire."));
    buttons->addWidget(m_add);
    buttons->addStretch();
    addButton(buttons, "putAside", local.tr("Put aside"),
              QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText), &Seat::leave);
    addButton(buttons, "abandon", local.tr("Abandon"), local.tr("The Battle menu can bring it back."), &Seat::abandon);
    m_finish->installEventFilter(this);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(m_heading);
    layout->addLayout(m_column);
    // Beneath the rows, which must not move under the pointer when it comes or goes.
    layout->addWidget(m_notice);
    layout->addLayout(buttons);
    layout->addWidget(m_additions);
    layout->addWidget(m_hint);

    // What a procedure has been told is often found wrong only when the dice are picked up.
    m_add->setChecked(std::holds_alternative<Act>(seat.fight()->draft.action));
    connect(m_add, &FlatButton::toggled, this, &FightForm::refresh);
    connect(m_additions, &FieldsView::edited, &seat, &Seat::fill);
    connect(&seat, &Seat::stageEdited, this, &FightForm::refresh);
    refresh();
}

FlatButton* FightForm::addButton(QHBoxLayout* row, const char* name, const QString& text, const QString& keys,
                                 void (Seat::*act)())
{
    auto* button = new FlatButton(text);
    button->setObjectName(name);
    button->setCompact(true);
    button->setToolTip(keys);
    connect(button, &FlatButton::clicked, &m_seat, act);
    row->addWidget(button);
    return button;
}

AnswerRow* FightForm::rowFor(const RowView& view)
{
    const auto found = std::ranges::find_if(m_rows, [&](const AnswerRow* row) { return row->view().key == view.key; });
    if (found != m_rows.end())
        return *found;

    auto* row = new AnswerRow(view, m_seat.battle().rules().sheet, this);
    row->editor()->installEventFilter(this);
    connect(row, &AnswerRow::answered, &m_seat,
            [&seat = m_seat, key = view.key](const Answer& answer) { seat.answer(key, answer); });
    connect(row, &AnswerRow::typed, &m_seat,
            [&seat = m_seat, key = view.key](const QString& text) { seat.answer(key, text); });
    return row;
}

AnswerRow* FightForm::currentRow() const
{
    const FormRow* current = m_seat.currentRow();
    const auto found =
        std::ranges::find_if(m_rows, [&](const AnswerRow* row) { return current && row->view().key == current->key; });
    return found == m_rows.end() ? nullptr : *found;
}

void FightForm::refresh()
{
    const WorkedFight* fight = m_seat.fight();
    if (!fight || m_seat.at<Answering>()->id != m_id)
        return;
    const QScopedValueRollback refreshing(m_refreshing, true);
    QWidget* focus = window()->focusWidget();
    const bool hadKeyboard =
        isAncestorOf(focus) && !(m_additions->isAncestorOf(focus) && qobject_cast<QLineEdit*>(focus) &&
                                 static_cast<QLineEdit*>(focus)->isModified());
    const FightView view = viewOf(local, *fight, m_seat.session().history());
    const FormRow* current = m_seat.currentRow();
    const std::size_t first = current ? (current - fight->rows.data()) / rowsOnAPage * rowsOnAPage : 0;

    std::vector<AnswerRow*> rows;
    for (std::size_t place = first; place < std::min(view.rows.size(), first + rowsOnAPage); ++place) {
        const RowView& shown = view.rows[place];
        AnswerRow* row = rows.emplace_back(rowFor(shown));
        if (row->isHalfTyped() && row->view().answer != shown.answer) {
            m_skipsDigit = true;
            m_seat.complain(local.tr("Someone else has just answered that. Look at it, and change it if it is wrong."));
        }
        row->setView(shown, current && current->key == shown.key);
        if (const int wanted = static_cast<int>(place - first); m_column->indexOf(row) != wanted) {
            m_column->removeWidget(row);
            m_column->insertWidget(wanted, row);
            row->show();
        }
    }
    for (AnswerRow* row : std::exchange(m_rows, rows)) {
        if (std::ranges::count(rows, row) == 0) {
            // Its own signal may be what has ended it.
            m_column->removeWidget(row);
            row->hide();
            row->deleteLater();
        }
    }

    AnswerRow* row = currentRow();
    const bool isThrow = row && row->view().isThrow();
    m_heading->setText(view.title);
    const std::vector<FormField> fields = m_seat.fields();
    m_add->setVisible(!fields.empty() && !std::holds_alternative<Act>(fight->draft.action));
    m_additions->setVisible(m_add->isChecked() && !fields.empty());
    if (m_add->isChecked())
        m_additions->setFields(fields);
    m_noticeText->setText(view.notices.join(u'\n'));
    m_notice->setVisible(!view.notices.isEmpty());
    m_back->setEnabled(m_seat.canStepBack());
    m_appThrows->setText((isThrow ? local.tr("App throws this") : local.tr("App picks this")) + " (*)");
    m_appThrows->setVisible(row != nullptr);
    m_finish->setVisible(fight->asked() == nullptr);

    const QString keys = row && row->view().kind == RowView::Kind::Test
                             ? local.tr("P passed · F failed · two digits move on · 00 is 100")
                         : row ? row->view().help
                               : local.tr("Nothing is left to ask.");
    m_hint->setText(keys);
    setFocusProxy(row ? row->editor() : m_finish);
    if (hadKeyboard)
        setFocus();
    if (row)
        emit rowEntered(row);
}

/// Dice that are called out while a choice is open belong to the next throw.
AnswerRow* FightForm::rowToThrow()
{
    if (AnswerRow* row = currentRow(); row && row->view().isThrow())
        return row;
    const auto next = std::ranges::find_if(m_rows, [](const AnswerRow* row) {
        return row->view().isThrow() &&
               (row->view().state == FormRow::State::Ahead || row->view().state == FormRow::State::Asked);
    });
    if (next == m_rows.end()) {
        m_seat.complain(local.tr("No throw is wanted just now."));
        return nullptr;
    }
    m_seat.moveTo(QuestionKey((*next)->view().key));
    return currentRow();
}

void FightForm::takeDigit(const QString& digit)
{
    setFocus();
    if (std::exchange(m_skipsDigit, false))
        return;
    if (const AnswerRow* row = rowToThrow())
        row->field()->insert(digit);
}

void FightForm::giveVerdict(Verdict verdict)
{
    if (const AnswerRow* row = rowToThrow())
        m_seat.answer(row->view().key, Answer(Throw{.verdict = verdict}));
}

void FightForm::pressEnter()
{
    if (AnswerRow* row = currentRow(); row && row->submit())
        return;
    // A fight that was put aside before the app threw for it goes on.
    if (const FormRow* asked = m_seat.fight()->asked(); asked && asked != m_seat.currentRow())
        m_seat.moveTo(asked->key);
    else
        m_seat.confirm();
}

bool FightForm::handleKey(const QKeyEvent& key)
{
    const AnswerRow* row = currentRow();
    const QLineEdit* field = row ? row->field() : nullptr;
    const bool takesFaces =
        row && (row->view().kind == RowView::Kind::AverageDice || row->view().kind == RowView::Kind::Handful);
    if (key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9) {
        takeDigit(QChar(key.key()));
        return true;
    }

    m_skipsDigit = false;
    switch (key.key()) {
    case Qt::Key_Up: m_seat.moveBy(-1); return true;
    case Qt::Key_Down: m_seat.moveBy(1); return true;
    case Qt::Key_Asterisk: m_seat.leaveToApp(); return true;
    case Qt::Key_P: giveVerdict(Verdict::Passed); return true;
    case Qt::Key_F: giveVerdict(Verdict::Failed); return true;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        if (!takesFaces)
            giveVerdict(key.key() == Qt::Key_Plus ? Verdict::Passed : Verdict::Failed);
        return !takesFaces;
    case Qt::Key_Backspace:
        if (field && field->isModified() && !field->text().isEmpty())
            return false;
        m_seat.stepBack();
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (auto* list = row ? qobject_cast<QComboBox*>(row->editor()) : nullptr) {
            list->setCurrentIndex((list->currentIndex() + list->count() + (key.key() == Qt::Key_Left ? -1 : 1)) %
                                  list->count());
            return true;
        }
        return false;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // A sheet takes Enter itself.
        if (row && row->view().kind == RowView::Kind::Box)
            return false;
        pressEnter();
        return true;
    case Qt::Key_Space: return field && !takesFaces;
    default: return false;
    }
}

bool FightForm::eventFilter(QObject* watched, QEvent* event)
{
    if (m_refreshing || !m_seat.fight())
        return false;
    if (event->type() == QEvent::FocusIn) {
        const auto reason = static_cast<QFocusEvent*>(event)->reason();
        const auto row = std::ranges::find(m_rows, watched, &AnswerRow::editor);
        if (row != m_rows.end() &&
            (reason == Qt::MouseFocusReason || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason))
            m_seat.moveTo(QuestionKey((*row)->view().key));
        return false;
    }
    // A click into a die that is given selects it, so that the next digits take its place.
    if (auto* field = qobject_cast<QLineEdit*>(watched); field && event->type() == QEvent::MouseButtonPress) {
        field->selectAll();
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;

    auto* key = static_cast<QKeyEvent*>(event);
    // Undo and the other shortcuts are the battle's, even in a field.
    if (key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return event->type() == QEvent::ShortcutOverride;
    if (event->type() == QEvent::ShortcutOverride)
        return false;
    // A key that is held down must not answer a whole form.
    if (key->isAutoRepeat() && !key->text().isEmpty())
        return true;
    if (handleKey(*key))
        return true;
    // Any other letter begins a command.
    const bool isLetter = !key->text().isEmpty() && key->text().front().isLetter();
    if (isLetter)
        key->ignore();
    return isLetter;
}

} // namespace battlesheet
