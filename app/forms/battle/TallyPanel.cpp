#include "forms/battle/TallyPanel.h"

#include "text/Language.h"
#include "text/TallyView.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace battlesheet {

TallyPanel::TallyPanel(Seat& seat, QWidget* parent)
    : QWidget(parent),
      m_seat(seat),
      m_question(Label::heading({}, 1.2)),
      m_grid(new QGridLayout),
      m_warning(new Callout(Callout::Tone::Asking)),
      m_warningText(new Label)
{
    setObjectName("tally");
    m_question->setObjectName("heading");
    m_warningText->setObjectName("notice");
    m_grid->setVerticalSpacing(10);
    (new QVBoxLayout(m_warning))->addWidget(m_warningText);

    auto* notYet = new FlatButton(local.tr("Not yet"));
    notYet->setObjectName("notYet");
    connect(notYet, &FlatButton::clicked, &seat, &Seat::leave);
    auto* end = new FlatButton(local.tr("End it"), FlatButton::Look::Primary);
    end->setObjectName("endIt");
    connect(end, &FlatButton::clicked, &seat, &Seat::confirm);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(notYet);
    buttons->addWidget(end);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_question);
    column->addLayout(m_grid);
    column->addWidget(m_warning);
    column->addLayout(buttons);
    setFocusProxy(end);

    connect(&seat.session(), &Session::settled, this, &TallyPanel::refresh);
    for (const auto signal : {&OpenFights::opened, &OpenFights::finished, &OpenFights::dropped})
        connect(&seat.fights(), signal, this, &TallyPanel::refresh);
    refresh();
}

Label* TallyPanel::cell(int row, int column)
{
    if (const QLayoutItem* item = m_grid->itemAtPosition(row, column))
        return static_cast<Label*>(item->widget());
    auto* label = new Label({}, row == 0 ? Label::Tone::Muted : Label::Tone::Plain);
    label->setAlignment(Qt::AlignTop | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    m_grid->addWidget(label, row, column);
    m_grid->setColumnStretch(column, 1);
    return label;
}

void TallyPanel::refresh()
{
    const TallyView view = tallyOf(local, m_seat.session().history(), static_cast<int>(m_seat.fights().open().size()));
    m_question->setText(view.question);
    std::vector<TallyView::Row> rows = view.rows;
    rows.insert(rows.begin(), {{}, view.sides});
    QStringList spoken;
    for (int place = 0; const TallyView::Row& row : rows) {
        cell(place, 0)->setText(row.label);
        cell(place, 1)->setText(row.values[0]);
        cell(place++, 2)->setText(row.values[1]);
        spoken << QStringList{row.label, row.values[0], row.values[1]}.join(u'\t');
    }
    setAccessibleDescription(spoken.join(u'\n'));
    m_warningText->setText(view.warnings.join(u'\n'));
    m_warning->setVisible(!view.warnings.isEmpty());
}

} // namespace battlesheet
