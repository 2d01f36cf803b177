#include "forms/battle/ActionForms.h"
#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "text/TypedNumbers.h"
#include "widgets/battle/SumsView.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace battlesheet {
namespace {

/// The percentage of the last volley, which is the likeliest for the next.
std::optional<Decimal> lastPercentage(const Entries& played)
{
    for (const auto& entry : played | std::views::reverse) {
        if (const auto* volley = std::get_if<Volley>(&entry->action))
            return volley->percent;
    }
    return std::nullopt;
}

class VolleyForm : public ActionForm {
public:
    explicit VolleyForm(Seat& seat) : ActionForm(seat), m_ids{battle().unit(actor()).id, battle().unit(target()).id}
    {
        m_grid->setContentsMargins({});
        m_grid->addWidget(new Label(Tr::tr("Firers"), Label::Tone::Muted), 0, 0);
        m_grid->addWidget(new Label(Tr::tr("Percentage"), Label::Tone::Muted), 0, 1);
        m_own = addRow(1, actor(), "");
        m_replies->setObjectName("replies");
        m_replies->setText(plainLabel(fill(Tr::tr("%1 fires back at once"), m_ids.second)));
        m_grid->addWidget(m_replies, 2, 0, 1, 3);
        m_reply = addRow(3, target(), "Reply");

        m_name->setObjectName("percentageName");
        m_name->setPlaceholderText(Tr::tr("A name for this percentage, then Enter"));
        m_name->setAccessibleName(m_name->placeholderText());
        m_name->hide();
        m_grid->addWidget(m_name, 4, 0, 1, 3);
        m_grid->addWidget(goButton(Tr::tr("Fire the volley")), 5, 0, 1, 3);
        m_grid->addWidget(m_preview, 6, 0, 1, 3);
        setFocusProxy(m_own.percent);

        connect(m_replies, &QCheckBox::toggled, this, &VolleyForm::refresh);
        refresh();
    }

    Result<Action> action() const
    {
        const bool replies = m_replies->isChecked();
        const auto own = m_own.typed();
        const auto reply = replies ? m_reply.typed() : own;
        if (!own || !reply)
            return failure(own ? reply.error() : own.error());
        return Volley{m_ids.first,
                      m_ids.second,
                      *own,
                      m_own.firers->value(),
                      replies ? std::optional(*reply) : std::nullopt,
                      replies ? std::optional(m_reply.firers->value()) : std::nullopt};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (m_name->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            saveName();
        else
            ActionForm::keyPressEvent(event);
    }

private:
    struct Row {
        QSpinBox* firers = nullptr;
        QLineEdit* percent = nullptr;
        FlatButton* named = nullptr;

        Result<Decimal> typed() const
        {
            return percent->text().trimmed().isEmpty() ? failure(Tr::tr("What is the percentage?"))
                                                       : typedDecimal(percent->text());
        }
    };

    Row addRow(int line, UnitIndex unit, const QString& suffix)
    {
        const Row row{new QSpinBox, new QLineEdit, new FlatButton(Tr::tr("Named"))};
        const QString id = display(battle().unit(unit).id);
        row.firers->setObjectName("firers" + suffix);
        row.firers->setAccessibleName(Tr::tr("Firers") + u' ' + id);
        row.firers->setRange(1, battle().state(unit).roster.figures());
        row.firers->setValue(battle().firers(unit));
        row.percent->setObjectName("percent" + suffix);
        row.percent->setAccessibleName(Tr::tr("Percentage") + u' ' + id);
        if (const auto last = lastPercentage(seat().session().history().entries()))
            row.percent->setText(display(*last));
        row.percent->selectAll();
        row.named->setObjectName("named" + suffix);
        row.named->setCompact(true);
        row.named->setPopupMode(QToolButton::InstantPopup);
        row.named->setMenu(new QMenu(row.named));
        connect(row.named->menu(), &QMenu::aboutToShow, this, [this, row] { listNamed(row); });
        connect(row.firers, &QSpinBox::valueChanged, this, &VolleyForm::refresh);
        connect(row.percent, &QLineEdit::textChanged, this, &VolleyForm::refresh);
        m_grid->addWidget(row.firers, line, 0);
        m_grid->addWidget(row.percent, line, 1);
        m_grid->addWidget(row.named, line, 2);
        return row;
    }

    void listNamed(const Row& row)
    {
        QMenu* menu = row.named->menu();
        menu->clear();
        for (const NamedPercentage& each : seat().percentages()) {
            menu->addAction(plainLabel(localName(each.name)) + u'\t' + percentText(ownLanguage(), each.percent), this,
                            [row, percent = each.percent] { row.percent->setText(display(percent)); });
        }
        menu->addSeparator();
        menu->addAction(Tr::tr("Name this percentage…"), this,
                        [this, row] {
                            m_naming = row;
                            m_name->show();
                            m_name->setFocus();
                        })
            ->setEnabled(row.typed().has_value());
    }

    void saveName()
    {
        const auto percent = m_naming.typed();
        if (!percent)
            seat().complain(percent.error().cause);
        if (!percent || !seat().namePercentage({m_name->text().trimmed().toStdString(), *percent}))
            return;
        m_own.percent->setFocus();
        m_name->clear();
        m_name->hide();
    }

    /// A volley has no dice, so its result can be shown before it is fired.
    void refresh()
    {
        if (!m_reply.firers)
            return;
        for (QWidget* each : std::initializer_list<QWidget*>{m_reply.firers, m_reply.percent, m_reply.named})
            each->setVisible(m_replies->isChecked());
        const auto volley = action();
        seat().prepare(volley);
        m_preview->setLines(volley ? sumLines(ownLanguage(), battle(), resolve(battle(), *volley).effects)
                                   : std::vector<SumLine>());
    }

    std::pair<UnitId, UnitId> m_ids;
    QGridLayout* m_grid = new QGridLayout(this);
    QCheckBox* m_replies = new QCheckBox;
    QLineEdit* m_name = new QLineEdit;
    SumsView* m_preview = new SumsView;
    Row m_own;
    Row m_reply;
    Row m_naming;
};

} // namespace

ActionForm* volleyForm(Seat& seat)
{
    return new VolleyForm(seat);
}

} // namespace battlesheet
