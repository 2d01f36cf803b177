#include "forms/battle/ResultCard.h"

#include "render/Theme.h"
#include "text/Language.h"
#include "text/ResultView.h"
#include "widgets/battle/RosterView.h"
#include "widgets/battle/SheetView.h"
#include "widgets/battle/SumsView.h"
#include "widgets/common/FlatButton.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace battlesheet {

namespace {

Label* namedLabel(const char* name, Label* label)
{
    label->setObjectName(name);
    if (label->text().isEmpty())
        label->hide();
    return label;
}

QLayout* harmedSheets(const Battle& before, const std::vector<ResultView::Harm>& harms)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(1);
    for (int place = 0; const ResultView::Harm& harm : harms) {
        auto* sheet = new SheetView(before.rules().sheet, SheetView::Size::Small);
        // On the sheet as it was, a highlighted box shows as a new cross.
        sheet->setSheet(before.state(harm.unit).sheet);
        sheet->setHighlighted(harm.crossed);
        sheet->setReadOnly(true);
        sheet->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(new Label(harm.text, Label::Tone::Muted), place / 2 * 2, place % 2);
        grid->addWidget(sheet, place / 2 * 2 + 1, place % 2);
        grid->setColumnStretch(place++ % 2, 1);
    }
    return grid;
}

void addFormations(QVBoxLayout* column, const Battle& after, const Effects& effects)
{
    for (const Volleyed& volley : effectsOf<Volleyed>(effects)) {
        const UnitId& id = after.unit(volley.target).id;
        const Roster& roster = after.state(volley.target).roster;
        const Silhouette silhouette = silhouetteOf(after.typeOf(volley.target));
        Roster before = roster;
        before.lost = volley.lostBefore;
        column->addWidget(
            new Label(local.say("%1 as the firer sees it, counted from the front right", id), Label::Tone::Muted));
        column->addWidget(new FormationView(before, silhouette, after.fallenIn(volley)));
        if (volley.casualties > 0 && roster.figures() > 0) {
            column->addWidget(new Label(local.say("%1 with its ranks closed", id), Label::Tone::Muted));
            column->addWidget(new FormationView(roster, silhouette, {}));
        }
    }
}

} // namespace

ResultCard::ResultCard(Seat& seat, const Entry& finished, Settings& settings, QWidget* parent)
    : Callout(Tone::Telling, parent)
{
    setObjectName("result");
    const History& history = seat.session().history();
    const int place = history.placeOf(finished.id).value();
    const Battle before = history.battleAt(place);
    const ResultView view = resultOf(local, before, finished);

    auto* sums = new SumsView(this);
    sums->setLines(view.sums);
    auto* showSums = new FlatButton(local.tr("The sums"), FlatButton::Look::Pill, this);
    showSums->setObjectName("showSums");
    showSums->setCompact(true);
    showSums->setCheckable(true);
    showSums->setChecked(settings.get(Settings::showSums));
    showSums->setVisible(!view.sums.empty());
    sums->setVisible(showSums->isChecked() && !view.sums.empty());
    connect(showSums, &FlatButton::toggled, sums, &QWidget::setVisible);
    connect(showSums, &FlatButton::toggled, &settings,
            [&settings](bool shown) { settings.set(Settings::showSums, shown); });

    auto* reopen = new FlatButton(local.tr("Change a die"), FlatButton::Look::Pill, this);
    reopen->setObjectName("reopen");
    reopen->setCompact(true);
    reopen->setShortcut(QKeySequence("Alt+0"));
    reopen->setToolTip(local.tr("Opens it again. This result stands until the new one is complete.") + " (" +
                       reopen->shortcut().toString(QKeySequence::NativeText) + u')');
    reopen->setVisible(!finished.answers.empty());
    connect(reopen, &FlatButton::clicked, &seat, [&seat, id = finished.id] { seat.change(id); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(showSums);
    buttons->addStretch();
    buttons->addWidget(reopen);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 7);
    column->setSpacing(3);
    column->addWidget(namedLabel("heading", new Label(view.action, Label::Tone::Muted)));
    column->addWidget(namedLabel("outcome", Label::heading(view.outcome, 1.3)));
    column->addWidget(namedLabel("details", new Label(view.details.join(u'\n'), Label::Tone::Muted)));
    column->addWidget(namedLabel(
        "instructions", new Label(view.instructions.isEmpty() ? QString() : "→ " + view.instructions.join("\n→ "))));
    column->addWidget(namedLabel("notice", new Label(view.warnings.join(u'\n'), Label::Tone::Warning)));
    // The large sheet shows the harm to one unit.
    if (view.harms.size() > 1)
        column->addLayout(harmedSheets(before, view.harms));
    column->addLayout(buttons);
    column->addWidget(sums);
    addFormations(column, history.battleAt(place + 1), finished.effects);
}

} // namespace battlesheet
