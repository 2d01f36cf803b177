#include "widgets/rules/OptionsForm.h"

#include "battle/StoredWords.h"
#include "formats/RuleSetJson.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QGridLayout>

namespace battlesheet {
namespace {

struct Option {
    QString key;
    QString label;
    std::vector<const char*> words;
    /// One for each word.
    QStringList names;
    bool matters = false;
};

template <class Enum>
std::vector<const char*> allWords()
{
    constexpr auto words = wordsOf(Enum{});
    return {words.begin(), words.end()};
}

std::vector<Option> optionsUnder(const Systems& plays)
{
    return {
        {"placement",
         Tr::tr("Hits go"),
         allWords<Placement>(),
         {Tr::tr("in any Set"), Tr::tr("in the first standing Set")},
         plays.sheet},
        {"moraleTrigger",
         Tr::tr("Morale test"),
         allWords<MoraleTrigger>(),
         {Tr::tr("after any box"), Tr::tr("after a whole Set")},
         plays.morale && plays.fire},
        {"supportFailure",
         Tr::tr("Failed support"),
         allWords<SupportFailure>(),
         {Tr::tr("costs nothing"), Tr::tr("costs an Officer")},
         plays.melee && plays.morale && plays.officers},
        {"secondBite",
         Tr::tr("Second bite"),
         allWords<SecondBite>(),
         {Tr::tr("in melee"), Tr::tr("in melee and fire"), Tr::tr("never")},
         plays.melee || plays.fire},
        {"fractions",
         Tr::tr("Tenths of a volley"),
         allWords<Fractions>(),
         {Tr::tr("are carried over"), Tr::tr("are dropped"), Tr::tr("are rounded")},
         plays.volleys},
        {"tableUnit",
         Tr::tr("Distances"),
         allWords<TableUnit>(),
         {Tr::tr("in inches"), Tr::tr("in centimetres")},
         plays.officers || plays.artillery},
    };
}

} // namespace

OptionsForm::OptionsForm(int columns, QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int place = 0;
    for (const Option& option : optionsUnder({})) {
        QComboBox* box = comboBox(option.key, 18);
        for (qsizetype index = 0; index < option.names.size(); ++index)
            box->addItem(option.names[index], option.words.at(index));
        auto* label = new QLabel(option.label);
        label->setBuddy(box);
        box->setAccessibleName(option.label);
        grid->addWidget(label, place / columns, place % columns * 2);
        grid->addWidget(box, place / columns, place % columns * 2 + 1);
        grid->setColumnStretch(place++ % columns * 2 + 1, 1);
        connect(box, &QComboBox::currentIndexChanged, this, &OptionsForm::edited);
    }
}

void OptionsForm::setRules(const RuleSet& rules)
{
    const QSignalBlocker quiet(this);
    const QJsonObject chosen = toJson(rules.options);
    for (const Option& option : optionsUnder(rules.plays)) {
        auto* box = findChild<QComboBox*>(option.key);
        box->setCurrentIndex(box->findData(chosen[option.key].toString()));
        box->setEnabled(option.matters);
        layout()->itemAt(layout()->indexOf(box) - 1)->widget()->setEnabled(option.matters);
    }
}

Options OptionsForm::options() const
{
    QJsonObject chosen;
    for (const QComboBox* box : findChildren<QComboBox*>())
        chosen[box->objectName()] = box->currentData().toString();
    return fromJson<Options>(chosen).value();
}

} // namespace battlesheet
