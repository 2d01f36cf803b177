#include "forms/print/Printing.h"

#include "forms/print/PrintOptions.h"
#include "forms/print/PrintWindow.h"
#include "print/Typeset.h"

namespace battlesheet {

void printBattle(QWidget* parent, const PrintSubject& subject, const std::vector<UnitIndex>& selected,
                 const PrintChoices& first)
{
    auto* options = new PrintOptions(subject, selected, first);
    const auto maker = [subject, options](const QPageLayout& layout) {
        PrintChoices choices = options->choices();
        choices.layout = layout;
        return layOut(subject, choices);
    };
    auto* window = new PrintWindow(maker, options, parent);
    QObject::connect(options, &PrintOptions::changed, window, &PrintWindow::layOutSoon);
    window->show();
}

Result<> printScenario(QWidget* parent, const Scenario& scenario)
{
    return PrintSubject::of(scenario).map(
        [parent](const PrintSubject& subject) { printBattle(parent, subject, {}, {.sheets = false, .pack = true}); });
}

Result<> printArmy(QWidget* parent, const Army& army, const RuleSet& rules)
{
    return PrintSubject::of(army, rules).map([parent](const PrintSubject& subject) { printBattle(parent, subject); });
}

void printArticle(QWidget* parent, const Article& article, const QString& caption)
{
    const auto maker = [article, caption](const QPageLayout& layout) {
        return printoutOf(local, article, layout, caption);
    };
    (new PrintWindow(maker, nullptr, parent))->show();
}

} // namespace battlesheet
