#include "forms/scenarios/ScenarioFields.h"

#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/LongTextEdit.h"

namespace battlesheet {

namespace {

QString storedText(const ScenarioDraft& draft, const TextOfScenario& textOf)
{
    Scenario scenario = draft.value();
    return display(textOf(scenario));
}

bool storeText(ScenarioDraft& draft, const TextOfScenario& textOf, const QString& text)
{
    return draft.edit([&](Scenario& scenario) { textOf(scenario) = text.toStdString(); });
}

} // namespace

QLineEdit* scenarioLine(ScenarioDraft& draft, const QString& name, const TextOfScenario& textOf)
{
    QLineEdit* line = lineEdit(name);
    const auto show = [&draft, textOf, line] {
        if (!line->isModified())
            line->setText(storedText(draft, textOf));
    };
    const auto store = [&draft, textOf, line] {
        if (line->isModified() && storeText(draft, textOf, line->text().simplified()))
            line->setModified(false);
    };
    QObject::connect(line, &QLineEdit::editingFinished, line, store);
    QObject::connect(&draft, &ScenarioDraft::aboutToBeUsed, line, store);
    QObject::connect(&draft, &ScenarioDraft::opened, line, [line] { line->setModified(false); });
    QObject::connect(&draft, &ScenarioDraft::changed, line, show);
    return line;
}

QWidget* scenarioText(ScenarioDraft& draft, const QString& name, const QString& title, const TextOfScenario& textOf)
{
    auto* edit =
        new LongTextEdit(name, title, [&draft, textOf](const QString& text) { return storeText(draft, textOf, text); });
    QObject::connect(&draft, &ScenarioDraft::aboutToBeUsed, edit, &LongTextEdit::finishEditing);
    QObject::connect(&draft, &ScenarioDraft::opened, edit, &LongTextEdit::forgetTyping);
    QObject::connect(&draft, &ScenarioDraft::changed, edit,
                     [&draft, textOf, edit] { edit->showStored(storedText(draft, textOf)); });
    return edit;
}

} // namespace battlesheet
