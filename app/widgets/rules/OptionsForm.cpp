#include "widgets/rules/OptionsForm.h"

#include "formats/RuleSetJson.h"
#include "text/StoredWords.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QCheckBox>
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
        {RuleOption::Placement,
         "placement",
         Tr::tr("Hits go"),
         allWords<Placement>(),
         {Tr::tr("in any Set"), Tr::tr("in the first standing Set")}},
        {RuleOption::SupportFailure,
         "supportFailure",
         Tr::tr("Failed support"),
         allWords<SupportFailure>(),
         {Tr::tr("costs nothing"), Tr::tr("costs an Officer")}},
        {RuleOption::SecondBite,
         "secondBite",
         Tr::tr("Second bite"),
         allWords<SecondBite>(),
         {Tr::tr("in melee"), Tr::tr("in melee and fire"), Tr::tr("never")}},
        {RuleOption::Fractions,
         "fractions",
         Tr::tr("Tenths of a volley"),
         allWords<Fractions>(),
         {Tr::tr("are carried over"), Tr::tr("are dropped"), Tr::tr("are rounded")}},
        {RuleOption::TableUnit,
         "tableUnit",
         Tr::tr("Distances"),
         allWords<TableUnit>(),
         {Tr::tr("in inches"), Tr::tr("in centimetres")}},
    };
}

} // namespace

OptionsForm::OptionsForm(int columns, QWidget* parent)
    : QWidget(parent),
      m_wholeSet(new QCheckBox(Tr::tr("Test morale only when fire takes a whole Set"))),
      m_whyWholeSet(new Label(Tr::tr("Recommended: with a test after any box, both sides tend to run out of Officers "
                                     "by the middle of the battle."),
                              Label::Tone::Muted))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    m_wholeSet->setObjectName("moraleTrigger");
    m_wholeSet->setAccessibleDescription(m_whyWholeSet->text());
    m_whyWholeSet->setObjectName("whyWholeSet");
    grid->addWidget(m_wholeSet, 0, 0, 1, 2 * columns);
    grid->addWidget(m_whyWholeSet, 1, 0, 1, 2 * columns);
    connect(m_wholeSet, &QCheckBox::toggled, this, &OptionsForm::edited);

    int place = 2 * columns;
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
    m_wholeSet->setChecked(rules.options.moraleTrigger == MoraleTrigger::WholeSet);
    m_wholeSet->setEnabled(hasOption(rules, RuleOption::MoraleTrigger));
    m_whyWholeSet->setVisible(hasOption(rules, RuleOption::MoraleTrigger));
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
    Options options = fromJson<Options>(chosen).value();
    options.moraleTrigger = m_wholeSet->isChecked() ? MoraleTrigger::WholeSet : MoraleTrigger::AnyBox;
    return options;
}

} // namespace battlesheet
