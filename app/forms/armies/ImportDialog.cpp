#include "forms/armies/ImportDialog.h"

#include "formats/Encodings.h"
#include "forms/armies/ImportQuestion.h"
#include "forms/armies/UnknownTypesBox.h"
#include "import/Vocabulary.h"
#include "import/tables/Workbook.h"
#include "library/TaughtWords.h"
#include "models/armies/ReadingModel.h"
#include "models/armies/SheetPreviewModel.h"
#include "text/Language.h"
#include "widgets/armies/ImportPreview.h"
#include "widgets/common/FormParts.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace battlesheet {
namespace {

constexpr int mostArmiesNamed = 4;
constexpr int remarkRowRole = Qt::UserRole;
constexpr int remarkSheetRole = Qt::UserRole + 1;

const QString encodingPreference = "import-encoding";

} // namespace

Result<ImportDialog*> ImportDialog::of(Collection& collection, const QByteArray& bytes, const QString& armyName,
                                       QWidget* parent)
{
    // Any byte is a letter in this one, so there is something to show while the encoding is asked for.
    return readSheets(bytes, {needsEncoding(bytes) ? "ISO-8859-1" : ""}).map([&](std::vector<ArmySheet>&& sheets) {
        return new ImportDialog(collection, bytes, std::move(sheets), armyName, parent);
    });
}

ImportDialog::ImportDialog(Collection& collection, QByteArray bytes, std::vector<ArmySheet> sheets,
                           const QString& armyName, QWidget* parent)
    : QDialog(parent),
      m_collection(collection),
      m_bytes(std::move(bytes)),
      m_sheets(std::move(sheets)),
      m_armyName(armyName),
      m_sheet(comboBox("sheet")),
      m_include(new QCheckBox(local.tr("Import this sheet"))),
      m_rules(comboBox("rules", 22)),
      m_form(comboBox("form", 8)),
      m_header(spinBox("headerRow", 0, 9999)),
      m_menPerFigure(spinBox("menPerFigure", 0, mostMenPerFigure)),
      m_preview(new ImportPreview),
      m_encodings(new ImportQuestion("encoding", local.tr("Which of these reads rightly?"))),
      m_measures(new ImportQuestion("numbers", local.tr("What are the numbers that have no word?"))),
      m_types(new UnknownTypesBox),
      m_remarks(new QListWidget),
      m_outcome(new StatusNote("outcome"))
{
    setObjectName("importDialog");
    setWindowTitle(local.tr("Import an army"));
    setAttribute(Qt::WA_DeleteOnClose);
    fillChoices();
    layOut();
    connectControls();
    if (needsEncoding(m_bytes)) {
        readBytesAgain();
    } else {
        showSheet();
        read();
    }
}

void ImportDialog::chooseRules(const std::string& id)
{
    chooseId(*m_rules, id);
}

void ImportDialog::fillChoices()
{
    const std::vector<std::size_t> withUnits = sheetsWithUnits(m_sheets);
    m_included = withUnits.empty() ? std::set<std::size_t>{0} : std::set(withUnits.begin(), withUnits.end());
    for (const ArmySheet& each : m_sheets)
        m_sheet->addItem(each.table.name);
    m_sheet->setCurrentIndex(static_cast<int>(*m_included.begin()));
    m_include->setObjectName("includeSheet");

    std::vector<RuleSet> offered = m_collection.ruleSets();
    if (const BuilderFile* built = sheet().built.get()) {
        const LibraryItem<RuleSet>* earlier = m_collection.houseRuleSet(idOfGame(*built));
        m_gameRules = rulesForGameOf(*built, earlier ? &earlier->value : nullptr);
        if (!findById(offered, m_gameRules->id))
            offered.insert(offered.begin(), *m_gameRules)->name = local.say("New: %1", m_gameRules->name).toStdString();
    }
    listRuleSets(*m_rules, offered);
    chooseId(*m_rules, m_gameRules ? m_gameRules->id : rulesFittingSheets(includedSheets(), offered).id);
    m_form->addItem(local.tr("List"), static_cast<int>(TextForm::List));
    m_form->addItem(local.tr("Table"), static_cast<int>(TextForm::Table));
    m_form->setCurrentIndex(sheet().isList() ? 0 : 1);
    if (Library* library = m_collection.library(); library && needsEncoding(m_bytes))
        m_encoding = library->preference(encodingPreference)["name"].toString();
    m_header->setSpecialValueText(local.tr("None"));
    m_menPerFigure->setSpecialValueText(local.tr("Not given"));
}

void ImportDialog::layOut()
{
    auto* top = new QHBoxLayout;
    for (const auto& [text, field] : {std::pair<QString, QWidget*>(local.tr("Rules"), m_rules),
                                      {local.tr("Worksheet"), m_sheet},
                                      {local.tr("Written as"), m_form},
                                      {local.tr("Header row"), m_header},
                                      {local.tr("Men a figure"), m_menPerFigure}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        label->setIndent(field == m_rules ? 0 : fontMetrics().height() / 2);
        m_labels[field] = label;
        top->addWidget(label);
        top->addWidget(field);
        if (field == m_sheet)
            top->addWidget(m_include);
    }
    top->addStretch();

    auto* remarks = new QGroupBox(local.tr("Remarks"));
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(remarks->title());
    m_remarks->setWordWrap(true);
    (new QVBoxLayout(remarks))->addWidget(m_remarks);
    auto* lower = new QHBoxLayout;
    lower->addWidget(m_encodings, 2);
    lower->addWidget(m_measures, 2);
    lower->addWidget(remarks, 2);
    lower->addWidget(m_types, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(local.tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_outcome, 1);
    bottom->addWidget(buttons, 0, Qt::AlignBottom);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(new Label(
        local.tr("On the right is how each line is read. Click anything there to put it right."), Label::Tone::Muted));
    layout->addWidget(m_preview, 3);
    layout->addLayout(lower, 1);
    layout->addLayout(bottom);
    showField(m_sheet, m_sheets.size() > 1);
    m_include->setVisible(m_sheets.size() > 1);
    showField(m_form, !isZipped(m_bytes) && !m_gameRules);
    m_import->setDefault(true);
    resize((QSize(92, 54) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.94));
}

void ImportDialog::connectControls()
{
    connect(m_sheet, &QComboBox::currentIndexChanged, this, &ImportDialog::showSheet);
    connect(m_include, &QCheckBox::clicked, this, [this](bool included) {
        if (included)
            m_included.insert(m_sheet->currentIndex());
        else
            m_included.erase(m_sheet->currentIndex());
        read();
    });
    connect(m_rules, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_form, &QComboBox::currentIndexChanged, this, &ImportDialog::readBytesAgain);
    connect(m_encodings, &ImportQuestion::answered, this, [this](int answer) {
        m_encoding = commonEncodings().at(answer);
        readBytesAgain();
    });
    connect(m_measures, &ImportQuestion::answered, this, [this](int answer) {
        m_numbers = static_cast<BareMeasure>(answer);
        read();
    });
    connect(m_menPerFigure, &QSpinBox::valueChanged, this, &ImportDialog::read);
    connect(m_header, &QSpinBox::valueChanged, this, &ImportDialog::chooseHeader);

    connect(m_preview, &ImportPreview::columnChosen, this, [this](int place, Column column, const QString& field) {
        sheet().layout.choose(place, column, field);
        read();
    });
    connect(&m_preview->reading(), &ReadingModel::corrected, this, [this](int row, const LineCorrection& correction) {
        sheet().corrections[row] = correction;
        read();
    });
    const auto teach = [this](const QString& words, const std::string& type) {
        taughtTypes()[nameKey(words)] = type;
        read();
    };
    connect(&m_preview->reading(), &ReadingModel::taught, this, teach);
    connect(m_types, &UnknownTypesBox::taught, this, teach);

    connect(m_remarks, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        const int row = item ? item->data(remarkRowRole).toInt() : 0;
        if (row == 0)
            return;
        m_sheet->setCurrentIndex(item->data(remarkSheetRole).toInt());
        m_preview->selectRowNumbered(row);
    });
}

void ImportDialog::showField(QWidget* field, bool shown)
{
    field->setVisible(shown);
    m_labels.at(field)->setVisible(shown);
}

ArmySheet& ImportDialog::sheet()
{
    return m_sheets.at(m_sheet->currentIndex());
}

std::vector<const ArmySheet*> ImportDialog::includedSheets() const
{
    std::vector<const ArmySheet*> sheets;
    for (const std::size_t place : m_included)
        sheets.push_back(&m_sheets[place]);
    return sheets;
}

const RuleSet& ImportDialog::rules() const
{
    const std::string id = chosenId(*m_rules);
    return m_gameRules && m_gameRules->id == id ? *m_gameRules : m_collection.rulesWithId(id);
}

TaughtTypes& ImportDialog::taughtTypes()
{
    const auto [taught, isNew] = m_taught.try_emplace(rules().id);
    if (isNew && m_collection.library())
        taught->second = battlesheet::taughtTypes(*m_collection.library(), rules().id);
    return taught->second;
}

void ImportDialog::readBytesAgain()
{
    auto sheets = readSheets(m_bytes, {m_encoding, static_cast<TextForm>(m_form->currentData().toInt())});
    askOfEncoding();
    m_unreadable = sheets ? std::nullopt : std::optional(sheets.error());
    if (!sheets && m_encoding.isEmpty() && needsEncoding(m_bytes))
        m_unreadable = Error{local.tr("This text is not UTF-8. Choose the encoding in which it reads rightly.")};
    if (sheets) {
        ArmySheet& again = sheets->front();
        // Another encoding changes the letters, and leaves every line where it was.
        if (again.isList() == sheet().isList()) {
            again.corrections = sheet().corrections;
            if (again.layout.columns.size() == sheet().layout.columns.size() &&
                again.layout.header == sheet().layout.header)
                again.layout = sheet().layout;
        }
        m_preview->showSheet(nullptr);
        sheet() = std::move(again);
    }
    showSheet();
    read();
}

void ImportDialog::chooseHeader(int number)
{
    const std::vector<TableRow>& rows = sheet().table.rows;
    const auto after = std::ranges::upper_bound(rows, number, {}, &TableRow::number);
    if (after == rows.begin())
        sheet().layout.header.reset();
    else
        sheet().layout = layoutWithHeader(sheet().table, after - rows.begin() - 1, sheet().table.width());
    m_preview->showSheet(&sheet());
    read();
}

void ImportDialog::showSheet()
{
    const QSignalBlocker quiet(m_header);
    const auto header = sheet().layout.header;
    m_header->setValue(header ? sheet().table.rows[*header].number : 0);
    showField(m_header, !sheet().isList());
    m_include->setChecked(m_included.contains(m_sheet->currentIndex()));
    m_preview->showSheet(&sheet());
    showReading();
}

void ImportDialog::showReading()
{
    const auto shown = m_included.find(m_sheet->currentIndex());
    const auto place = static_cast<std::size_t>(std::distance(m_included.begin(), shown));
    m_preview->showReading(m_result, shown == m_included.end() ? std::nullopt : std::optional(place), rules());
}

ImportChoices ImportDialog::choices()
{
    const auto ratio = m_menPerFigure->value() > 0 ? std::optional(m_menPerFigure->value()) : std::nullopt;
    return {m_armyName, {}, taughtTypes(), ratio, m_numbers};
}

/// Each is shown with the first line that is not plain ASCII.
void ImportDialog::askOfEncoding()
{
    if (!needsEncoding(m_bytes))
        return;
    const auto odd =
        std::ranges::find_if(std::as_const(m_bytes), [](char byte) { return static_cast<uchar>(byte) >= 0x80; }) -
        m_bytes.cbegin();
    constexpr qsizetype lettersBefore = 20;
    const qsizetype start = std::max(m_bytes.lastIndexOf('\n', odd) + 1, odd - lettersBefore);
    const QByteArray sample = m_bytes.mid(start, limits::nameLength).split('\n').first();
    const QStringList names = commonEncodings();
    QStringList answers;
    for (const QString& name : names)
        answers << name + ": " + shortened(decodeTextAs(sample, name).value_or("?"));
    m_encodings->ask(answers, static_cast<int>(names.indexOf(m_encoding)));
}

/// Each answer is shown with what it makes of the first such unit.
void ImportDialog::askOfNumbers()
{
    QStringList answers;
    const std::optional<LineReading>& asked = m_result.openNumber;
    for (ImportChoices tried = choices();
         const QString& word : {local.tr("Figures"), local.tr("Men"), local.tr("Stands"), local.tr("Points")}) {
        if (!asked)
            break;
        tried.numbers = static_cast<BareMeasure>(answers.size());
        const std::vector<LineReading> lines = importSheets(includedSheets(), rules(), tried).lines;
        const auto same = std::ranges::find_if(
            lines, [&](const LineReading& it) { return it.sheet == asked->sheet && it.row == asked->row; });
        answers << (same == lines.end()
                        ? word
                        : local.say("%1: %2", word, dotted({same->name, strengthTextOf(*same), costTextOf(*same)})));
    }
    m_measures->ask(answers, m_numbers ? qToUnderlying(*m_numbers) : -1);
}

void ImportDialog::read()
{
    if (m_unreadable)
        m_result = {.remarks = {{0, m_unreadable->message(), true}}};
    else if (m_included.empty())
        m_result = {.remarks = {{0, local.tr("No sheet is chosen."), true}}};
    else
        m_result = importSheets(includedSheets(), rules(), choices());

    const auto countsMen = [](const LineReading& line) { return line.strength.contains(Column::Men); };
    showField(m_menPerFigure, std::ranges::any_of(m_result.lines, countsMen));
    askOfNumbers();
    showReading();
    m_types->showTypes(m_result.unknownTypes, taughtTypes(), rules());
    showRemarks();
    showOutcome();
}

void ImportDialog::showRemarks()
{
    std::vector<Remark> remarks = m_result.remarks;
    std::ranges::stable_partition(remarks, &Remark::blocks);
    const std::vector<std::size_t> places(m_included.begin(), m_included.end());
    const QSignalBlocker quiet(m_remarks);
    m_remarks->clear();
    for (const Remark& remark : remarks) {
        auto* item = new QListWidgetItem(signOf(remark) + u' ' + remark.message(), m_remarks);
        item->setData(remarkRowRole, remark.row);
        if (remark.row > 0)
            item->setData(remarkSheetRole, static_cast<int>(places.at(remark.sheet)));
    }
    if (remarks.empty())
        m_remarks->addItem(local.tr("Every row is read."));
}

void ImportDialog::showOutcome()
{
    QStringList lines;
    for (const Army& army : m_result.armies) {
        if (lines.size() == mostArmiesNamed) {
            lines.append(local.say("(and %1 more)", m_result.armies.size() - mostArmiesNamed));
            break;
        }
        lines.append(local.say("%1: %2", army.name, summaryOf(checkArmy(army, rules()).tally, rules())));
    }
    if (lines.isEmpty())
        m_outcome->warn(local.tr("Nothing is imported until the marked remarks are put right."));
    else
        m_outcome->say(lines.join(u'\n'));
    m_import->setEnabled(!lines.isEmpty());
}

Result<> ImportDialog::keepRules()
{
    if (!m_gameRules || rules().id != m_gameRules->id)
        return {};
    const LibraryItem<RuleSet>* earlier = m_collection.houseRuleSet(m_gameRules->id);
    if (!earlier)
        return m_collection.add(*m_gameRules).map([](DocumentId) {});
    const DocumentId id = earlier->id;
    // It may have been edited, or joined by another file, since this dialog opened.
    return m_collection.save(id, rulesForGameOf(*sheet().built, &earlier->value)).and_then([&] {
        return m_collection.setDeleted<RuleSet>(id, false);
    });
}

void ImportDialog::accept()
{
    std::vector<ArmyList> lists;
    for (const Army& army : m_result.armies)
        lists.push_back({rules().id, army});
    if (lists.empty())
        return;
    Library* library = m_collection.library();
    const Result<> remembered = library ? teachTypes(*library, rules().id, taughtTypes()) : Result<>();
    // If this is not stored, it is only asked again.
    if (library && !m_encoding.isEmpty())
        std::ignore = library->setPreference(encodingPreference, {{"name", m_encoding}});
    const auto first = remembered.and_then([this] { return keepRules(); }).and_then([&] {
        return m_collection.addAll(std::move(lists));
    });
    if (m_outcome->report(first)) {
        QDialog::accept();
        emit imported(*first);
    }
}

} // namespace battlesheet
