#include "forms/armies/ImportDialog.h"

#include "formats/Encodings.h"
#include "forms/armies/ImportQuestion.h"
#include "forms/armies/UnknownTypesBox.h"
#include "import/Vocabulary.h"
#include "import/tables/Workbook.h"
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

} // namespace

Result<ImportDialog*> ImportDialog::of(Collection& collection, const QByteArray& bytes, const QString& armyName,
                                       QWidget* parent)
{
    return ImportDraft::of(collection, bytes, armyName).map([&](ImportDraft&& draft) {
        return new ImportDialog(std::move(draft), parent);
    });
}

ImportDialog::ImportDialog(ImportDraft draft, QWidget* parent)
    : QDialog(parent),
      m_draft(std::move(draft)),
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
    showSheet();
    read();
}

ImportDialog::~ImportDialog()
{
    // The draft goes before the preview, which asks for its rows once more as the dialog is hidden.
    m_preview->showSheet(nullptr);
}

void ImportDialog::chooseRules(const std::string& id)
{
    chooseId(*m_rules, id);
}

void ImportDialog::fillChoices()
{
    for (const ArmySheet& each : m_draft.sheets)
        m_sheet->addItem(each.table.name);
    m_sheet->setCurrentIndex(static_cast<int>(*m_draft.included.begin()));
    m_include->setObjectName("includeSheet");

    listRuleSets(*m_rules, m_draft.offeredRules());
    chooseId(*m_rules, m_draft.rulesId);
    m_form->addItem(local.tr("List"), static_cast<int>(TextForm::List));
    m_form->addItem(local.tr("Table"), static_cast<int>(TextForm::Table));
    m_form->setCurrentIndex(sheet().isList() ? 0 : 1);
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
    showField(m_sheet, m_draft.sheets.size() > 1);
    m_include->setVisible(m_draft.sheets.size() > 1);
    showField(m_form, !isZipped(m_draft.bytes()) && !m_draft.isFromBuilder());
    m_import->setDefault(true);
    resize((QSize(92, 54) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.94));
}

void ImportDialog::connectControls()
{
    connect(m_sheet, &QComboBox::currentIndexChanged, this, &ImportDialog::showSheet);
    connect(m_include, &QCheckBox::clicked, this, [this](bool included) {
        if (included)
            m_draft.included.insert(m_sheet->currentIndex());
        else
            m_draft.included.erase(m_sheet->currentIndex());
        read();
    });
    connect(m_rules, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_form, &QComboBox::currentIndexChanged, this, &ImportDialog::readBytesAgain);
    connect(m_encodings, &ImportQuestion::answered, this, [this](int answer) {
        m_draft.encoding = commonEncodings().at(answer);
        readBytesAgain();
    });
    connect(m_measures, &ImportQuestion::answered, this, [this](int answer) {
        m_draft.numbers = static_cast<BareMeasure>(answer);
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
        m_draft.taughtTypes()[nameKey(words)] = type;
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
    return m_draft.sheets.at(m_sheet->currentIndex());
}

void ImportDialog::readBytesAgain()
{
    m_preview->showSheet(nullptr);
    m_draft.readBytesAgain(static_cast<TextForm>(m_form->currentData().toInt()));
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
    m_include->setChecked(m_draft.included.contains(m_sheet->currentIndex()));
    if (needsEncoding(m_draft.bytes()))
        m_encodings->ask(m_draft.encodingSamples(), static_cast<int>(commonEncodings().indexOf(m_draft.encoding)));
    m_preview->showSheet(&sheet());
    showReading();
}

void ImportDialog::showReading()
{
    const auto shown = m_draft.included.find(m_sheet->currentIndex());
    const auto place = static_cast<std::size_t>(std::distance(m_draft.included.begin(), shown));
    m_preview->showReading(m_result, shown == m_draft.included.end() ? std::nullopt : std::optional(place),
                           m_draft.rules());
}

/// Each answer is shown with what it makes of the first such unit.
void ImportDialog::askOfNumbers()
{
    QStringList answers;
    const std::optional<LineReading>& asked = m_result.openNumber;
    for (const QString& word : {local.tr("Figures"), local.tr("Men"), local.tr("Stands"), local.tr("Points")}) {
        if (!asked)
            break;
        const std::vector<LineReading> lines = m_draft.read(static_cast<BareMeasure>(answers.size())).lines;
        const auto same = std::ranges::find_if(
            lines, [&](const LineReading& it) { return it.sheet == asked->sheet && it.row == asked->row; });
        answers << (same == lines.end()
                        ? word
                        : local.say("%1: %2", word, dotted({same->name, strengthTextOf(*same), costTextOf(*same)})));
    }
    m_measures->ask(answers, m_draft.numbers ? qToUnderlying(*m_draft.numbers) : -1);
}

void ImportDialog::read()
{
    m_draft.rulesId = chosenId(*m_rules);
    m_draft.menPerFigure = m_menPerFigure->value() > 0 ? std::optional(m_menPerFigure->value()) : std::nullopt;
    m_result = m_draft.read();

    const auto countsMen = [](const LineReading& line) { return line.strength.contains(Column::Men); };
    showField(m_menPerFigure, std::ranges::any_of(m_result.lines, countsMen));
    askOfNumbers();
    showReading();
    m_types->showTypes(m_result.unknownTypes, m_draft.taughtTypes(), m_draft.rules());
    showRemarks();
    showOutcome();
}

void ImportDialog::showRemarks()
{
    std::vector<Remark> remarks = m_result.remarks;
    std::ranges::stable_partition(remarks, &Remark::blocks);
    const std::vector<std::size_t> places(m_draft.included.begin(), m_draft.included.end());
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
        lines.append(
            local.say("%1: %2", army.name, summaryOf(checkArmy(army, m_draft.rules()).tally, m_draft.rules())));
    }
    if (lines.isEmpty())
        m_outcome->warn(local.tr("Nothing is imported until the marked remarks are put right."));
    else
        m_outcome->say(lines.join(u'\n'));
    m_import->setEnabled(!lines.isEmpty());
}

void ImportDialog::accept()
{
    if (m_result.armies.empty())
        return;
    if (const auto first = m_draft.store(m_result.armies); m_outcome->report(first)) {
        QDialog::accept();
        emit imported(*first);
    }
}

} // namespace battlesheet
