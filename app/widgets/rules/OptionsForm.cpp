#include "widgets/rules/OptionsForm.h"

#include "formats/RuleSetJson.h"
#include "text/Language.h"
#include "text/StoredWords.h"
#include "widgets/common/FormParts.h"

#include <QGridLayout>

namespace battlesheet {
namespace {

struct OptionText {
    RuleOption option;
    /// As in a file.
    QString key;
    QString label;
    std::vector<const char*> words;
    /// One for each word.
    QStringList names;
};

template <class Enum>
std::vector<const char*> allWords()
{
    constexpr auto words = wordsOf(Enum{});
    return {words.begin(), words.end()};
}

std::vector<OptionText> optionTexts()
{
    return {
        {RuleOption::MoraleTrigger,
         "moraleTrigger",
         local.tr("Morale is tested"),
         allWords<MoraleTrigger>(),
         {local.tr("after any box"), local.tr("after a whole Set")}},
        {RuleOption::Placement,
         "placement",
         local.tr("Hits go"),
         allWords<Placement>(),
         {local.tr("in any Set"), local.tr("in the first standing Set")}},
        {RuleOption::SupportFailure,
         "supportFailure",
         local.tr("Failed support"),
         allWords<SupportFailure>(),
         {local.tr("costs nothing"), local.tr("costs an Officer")}},
        {RuleOption::SecondBite,
         "secondBite",
         local.tr("Second bite"),
         allWords<SecondBite>(),
         {local.tr("in melee"), local.tr("in melee and fire"), local.tr("never")}},
        {RuleOption::FiguresCross,
         "figuresCross",
         local.tr("Fallen figures"),
         allWords<FiguresCross>(),
         {local.tr("cross no boxes"), local.tr("cross boxes in proportion")}},
        {RuleOption::Fractions,
         "fractions",
         local.tr("Tenths of a volley"),
         allWords<Fractions>(),
         {local.tr("are carried over"), local.tr("are dropped"), local.tr("are rounded")}},
        {RuleOption::TableUnit,
         "tableUnit",
         local.tr("Distances"),
         allWords<TableUnit>(),
         {local.tr("in inches"), local.tr("in centimetres")}},
        {RuleOption::LateUnits,
         "lateUnits",
         local.tr("Units still to come"),
         allWords<LateUnits>(),
         {local.tr("count from the start"), local.tr("count once they arrive")}},
    };
}

} // namespace

OptionsForm::OptionsForm(int columns, QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});

    int place = 0;
    for (const OptionText& option : optionTexts()) {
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
        m_rows.push_back({option.option, label, box});
    }
}

void OptionsForm::setRules(const RuleSet& rules)
{
    const QSignalBlocker quiet(this);
    const QJsonObject chosen = toJson(rules.options);
    for (const auto& [option, label, box] : m_rows) {
        box->setCurrentIndex(box->findData(chosen[box->objectName()].toString()));
        box->setEnabled(hasOption(rules, option));
        label->setEnabled(hasOption(rules, option));
    }
}

Options OptionsForm::options() const
{
    QJsonObject chosen;
    for (const Row& row : m_rows)
        chosen[row.box->objectName()] = row.box->currentData().toString();
    return fromJson<Options>(chosen).value();
}

} // namespace battlesheet
