#include "widgets/battle/AnswerRow.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "widgets/battle/SheetView.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace battlesheet {
namespace {

constexpr int spacingInRow = 6;

} // namespace

AnswerRow::AnswerRow(const RowView& view, const SheetShape& shape, QWidget* parent)
    : QWidget(parent),
      m_view{.key = view.key, .kind = view.kind},
      m_label(new Label),
      m_needs(new Label({}, Label::Tone::Muted)),
      m_note(new Label({}, Label::Tone::Muted)),
      m_terms(new Label({}, Label::Tone::Muted)),
      m_outlook(new Label),
      m_controls(new QWidget)
{
    for (Label* each : {m_label, m_needs, m_note})
        each->setSingleLine();
    m_needs->setFont(scaled(font(), 0.9));
    m_needs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setFont(m_needs->font());
    m_terms->setFont(m_needs->font());
    m_terms->setObjectName("terms");
    m_outlook->setFont(scaled(font(), 0.9, true));
    m_outlook->setObjectName("outlook");

    auto* controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins({});
    controls->setSpacing(4);
    if (view.isThrow()) {
        addThrowControls(controls);
    } else if (view.kind == RowView::Kind::Box) {
        controls->addWidget(m_editor = m_sheet = new SheetView(shape, SheetView::Size::Small));
        m_sheet->setFixedWidth(
            qRound(fontMetrics().height() * 0.85 * std::min(15.0, shape.sets * (shape.rows() + 0.4))) + 4);
        connect(m_sheet, &SheetView::boxClicked, this,
                [this](Box box) { emit answered(BoxChoice{{m_view.key.who}, box}); });
    } else {
        controls->addWidget(m_editor = m_sources = comboBox("posts", 14));
        connect(m_sources, &QComboBox::activated, this, &AnswerRow::submit);
    }

    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_terms);
    column->addWidget(m_outlook);
    row->setSpacing(spacingInRow);
    row->addWidget(m_label);
    row->addWidget(m_needs, 1);
    row->addWidget(m_note);
    row->addWidget(m_controls);
    setMinimumHeight(fontMetrics().height() + 4);
}

FlatButton* AnswerRow::verdictButton(Verdict verdict, const QString& text)
{
    auto* button = m_verdicts[verdict] = new FlatButton(text);
    button->setObjectName(verdict == Verdict::Passed ? "passed" : "failed");
    button->setCompact(true);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &FlatButton::clicked, this, [this, button, verdict] {
        button->setChecked(m_view.verdict == verdict);
        emit answered(Throw{.name = m_view.key.name, .verdict = verdict});
    });
    return button;
}

void AnswerRow::addThrowControls(QHBoxLayout* row)
{
    if (m_view.kind == RowView::Kind::Test) {
        row->addWidget(verdictButton(Verdict::Passed, local.tr("Passed")));
        row->addWidget(verdictButton(Verdict::Failed, local.tr("Failed")));
    }

    row->addWidget(m_editor = m_field = new QLineEdit);
    m_field->setObjectName("dice");
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setFont(scaled(font(), 1, true));
    m_field->setFixedWidth(fontMetrics().horizontalAdvance(u'0') *
                           (m_view.kind == RowView::Kind::AverageDice ? 17 : 5));
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& text) {
        const bool isWhole = m_view.kind == RowView::Kind::Handful
                                 ? text == u"0" || text.toInt() >= m_view.wholeFrom
                                 : m_view.kind != RowView::Kind::AverageDice && text.size() >= 2;
        if (isWhole)
            submit();
    });
}

bool AnswerRow::isHalfTyped() const
{
    return m_field && m_field->isModified() && !m_field->text().trimmed().isEmpty();
}

bool AnswerRow::submit()
{
    if (m_sources) {
        emit answered(OfficerChoice{SideId{m_view.key.who}, {chosenId(*m_sources)}});
        return true;
    }
    if (!isHalfTyped())
        return false;

    // If it is refused, it stays to be typed over.
    m_field->setModified(false);
    m_field->selectAll();
    emit typed(m_field->text());
    return true;
}

void AnswerRow::showNeeds()
{
    // The name is measured in bold, so that the rows stay where they are as each becomes the current one.
    qreal room = width() - widthOf(m_view.label, scaled(font(), 1, true)) - spacingInRow;
    for (const QWidget* each : std::initializer_list<QWidget*>{m_note, m_controls})
        room -= each->isHidden() ? 0 : each->sizeHint().width() + spacingInRow;
    const bool fits = widthOf(m_view.needs, m_needs->font()) <= room;
    m_needs->setText(fits ? m_view.needs : QString());
    m_terms->showText(dotted({fits ? QString() : m_view.needs, m_view.terms}));
}

void AnswerRow::setView(const RowView& view, bool isCurrent)
{
    const RowView before = std::exchange(m_view, view);
    const bool isShut = view.state == FormRow::State::Settled || view.state == FormRow::State::Later;
    m_label->setText(view.label);
    m_label->setTone(view.state == FormRow::State::Later ? Label::Tone::Muted : Label::Tone::Plain);
    m_label->setFont(scaled(font(), 1, isCurrent));
    m_outlook->showText(view.outlook);
    m_note->showText(isShut ? view.value : view.isAppsThrow ? local.tr("app", "threw the dice") : QString());
    m_controls->setVisible(!isShut);
    showNeeds();
    m_editor->setAccessibleName(view.label + u' ' + view.needs);
    m_editor->setAccessibleDescription(dotted({view.terms, view.outlook, view.help}));

    if (m_field && (!isCurrent || !m_field->isModified() || before.value != view.value)) {
        m_field->setText(isShut ? QString() : view.value);
        if (isCurrent)
            m_field->selectAll();
    }
    for (const auto& [verdict, button] : m_verdicts)
        button->setChecked(view.verdict == verdict);
    if (m_sheet && !view.offered.empty()) {
        m_sheet->setSheet(view.sheet);
        m_sheet->offer(view.offered, view.box);
    }
    if (m_sources && (before.sources != view.sources || before.source != view.source || !isCurrent))
        showSources();
}

void AnswerRow::showSources()
{
    m_sources->clear();
    for (const RowView::Source& source : m_view.sources)
        m_sources->addItem(source.name, display(source.id));
    chooseId(*m_sources, m_view.source.text);
}

} // namespace battlesheet
