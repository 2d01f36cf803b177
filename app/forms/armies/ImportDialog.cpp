#include "forms/armies/ImportDialog.h"

#include "import/Vocabulary.h"
#include "models/armies/SheetPreviewModel.h"
#include "render/Text.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QHeaderView>
#include <QListWidget>
#include <QScreen>
#include <QScrollArea>
#include <QTableView>

#include <algorithm>
#include <utility>

namespace battlesheet {
namespace {

/// More unknown types than this mean that the column holds something else.
constexpr int mostTypesOffered = 60;
constexpr int mostArmiesNamed = 4;

QGroupBox* boxed(const QString& title, QWidget* content)
{
    auto* box = new QGroupBox(title);
    content->setAccessibleName(title);
    (new QVBoxLayout(box))->addWidget(content);
    return box;
}

} // namespace

ImportDialog::ImportDialog(Collection& collection, std::vector<ArmySheet> sheets, const QString& armyName,
                           QWidget* parent)
    : QDialog(parent),
      m_collection(collection),
      m_sheets(std::move(sheets)),
      m_choices{.armyName = armyName},
      m_model(new SheetPreviewModel(this)),
      m_sheet(comboBox("sheet")),
      m_rules(comboBox("rules", 22)),
      m_header(spinBox("headerRow", 0, 9999)),
      m_menPerFigure(spinBox("menPerFigure", 0, mostMenPerFigure)),
      m_table(new QTableView),
      m_types(new QScrollArea),
      m_remarks(new QListWidget),
      m_outcome(new StatusNote("outcome"))
{
    setObjectName("importDialog");
    setWindowTitle(Tr::tr("Import an army"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const ArmySheet& each : m_sheets)
        m_sheet->addItem(each.table.name);
    if (const std::vector<std::size_t> withUnits = sheetsWithUnits(m_sheets); !withUnits.empty()) {
        m_sheet->setCurrentIndex(static_cast<int>(withUnits.front()));
        for (const std::size_t each : withUnits) {
            if (withUnits.size() > 1)
                m_sheets[each].remarks.push_back(
                    {0, Tr::tr("Other sheets hold units too. Import them one at a time.")});
        }
    }
    listRuleSets(*m_rules, collection.ruleSets());
    layOut();

    connect(m_sheet, &QComboBox::currentIndexChanged, this, &ImportDialog::chooseSheet);
    connect(m_rules, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_menPerFigure, &QSpinBox::valueChanged, this, &ImportDialog::read);
    connect(m_header, &QSpinBox::valueChanged, this, [this](int number) {
        const int row = m_model->rowWithNumber(number);
        if (row > 0)
            sheet().layout = layoutWithHeader(sheet().table, row - 1);
        else
            sheet().layout.header.reset();
        showColumns();
    });
    connect(m_remarks, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_table->selectRow(m_model->rowWithNumber(item->data(Qt::UserRole).toInt()));
    });
    chooseSheet();
}

void ImportDialog::layOut()
{
    m_header->setSpecialValueText(Tr::tr("None"));
    m_menPerFigure->setSpecialValueText(Tr::tr("Not given"));
    m_table->setObjectName("preview");
    m_table->setAccessibleName(Tr::tr("Preview"));
    m_table->setModel(m_model);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_table->horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 20);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_remarks->setObjectName("remarks");
    m_remarks->setWordWrap(true);
    m_types->setWidgetResizable(true);
    m_types->setFrameShape(QFrame::NoFrame);
    m_typesBox = boxed(Tr::tr("Unknown types"), m_types);

    auto* top = new QHBoxLayout;
    for (const auto& [label, field] : {std::pair<QString, QWidget*>(Tr::tr("Worksheet"), m_sheet),
                                       {Tr::tr("Rules"), m_rules},
                                       {Tr::tr("Header row"), m_header},
                                       {Tr::tr("Men a figure"), m_menPerFigure}}) {
        auto* form = new QFormLayout;
        top->addLayout(form);
        form->addRow(label, field);
        if (field == m_sheet && m_sheets.size() == 1)
            form->setRowVisible(0, false);
    }
    top->addStretch();
    auto* lower = new QHBoxLayout;
    lower->addWidget(boxed(Tr::tr("Remarks"), m_remarks), 3);
    lower->addWidget(m_typesBox, 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_outcome, 1);
    bottom->addWidget(buttons, 0, Qt::AlignBottom);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_table, 5);
    layout->addLayout(lower, 2);
    layout->addLayout(bottom);
    m_import->setDefault(true);
    resize((QSize(66, 40) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
}

ArmySheet& ImportDialog::sheet()
{
    return m_sheets.at(m_sheet->currentIndex());
}

const RuleSet& ImportDialog::rules() const
{
    return m_collection.rulesWithId(chosenId(*m_rules));
}

void ImportDialog::chooseSheet()
{
    const QSignalBlocker quietRules(m_rules);
    const QSignalBlocker quietHeader(m_header);
    chooseId(*m_rules, fittingRules(sheet(), m_collection.ruleSets()).id);
    const auto header = sheet().layout.header;
    m_header->setValue(header ? sheet().table.rows[*header].number : 0);
    showColumns();
}

void ImportDialog::showColumns()
{
    m_model->setSheet(&sheet());
    for (int place = 0; place < m_model->columnCount(); ++place) {
        QComboBox* box = comboBox("column" + columnLetters(place), 1);
        box->setAccessibleName(fill(Tr::tr("Column %1"), columnLetters(place)));
        for (std::size_t column = 0; column < wordsOf(Column{}).size(); ++column)
            box->addItem(nameOf(static_cast<Column>(column)));
        box->setCurrentIndex(static_cast<int>(sheet().layout.columns[place]));
        connect(box, &QComboBox::currentIndexChanged, this, [this, place](int column) {
            sheet().layout.columns[place] = static_cast<Column>(column);
            read();
        });
        // An outline's troops are numbered only to keep namesakes apart. The player never wrote those numbers.
        m_table->setColumnHidden(place, !sheet().layout.header && sheet().layout.columns[place] == Column::TroopNumber);
        m_table->setIndexWidget(m_model->index(0, place), box);
        m_table->setRowHeight(0, box->sizeHint().height());
    }
    read();
}

void ImportDialog::read()
{
    m_menPerFigure->setEnabled(sheet().layout.has(Column::Men));
    m_choices.menPerFigure = m_menPerFigure->value() > 0 ? std::optional(m_menPerFigure->value()) : std::nullopt;
    m_result = importArmies(sheet(), rules(), m_choices);
    m_model->setRemarks(m_result.remarks);
    showUnknownTypes();
    showRemarks();

    QStringList lines;
    for (const Army& army : m_result.armies) {
        if (lines.size() == mostArmiesNamed) {
            lines.append(fill(Tr::tr("(and %1 more)"), m_result.armies.size() - mostArmiesNamed));
            break;
        }
        lines.append(fill(Tr::tr("%1: %2"), army.name, summaryOf(checkArmy(army, rules()).tally, rules())));
    }
    if (lines.isEmpty())
        m_outcome->warn(Tr::tr("Nothing is imported until the marked remarks are put right."));
    else
        m_outcome->say(lines.join(u'\n'));
    m_import->setEnabled(!lines.isEmpty());
}

void ImportDialog::showUnknownTypes()
{
    const QStringList unknown = m_result.unknownTypes.mid(0, mostTypesOffered);
    m_typesBox->setHidden(unknown.isEmpty());
    const QStringList shownNow = QStringList(display(rules().id)) + unknown;
    if (std::exchange(m_typesShown, shownNow) == shownNow)
        return;
    auto* list = new QWidget;
    auto* form = new QFormLayout(list);
    for (const QString& written : unknown) {
        const QString key = nameKey(written);
        QComboBox* box = comboBox("type:" + written);
        listTypes(*box, rules(), Tr::tr("Choose…"));
        if (m_choices.types.contains(key))
            chooseId(*box, m_choices.types[key]);
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, key] {
            m_choices.types[key] = chosenId(*box);
            read();
        });
        const QString shown = fontMetrics().elidedText(written, Qt::ElideRight, 26 * fontMetrics().averageCharWidth());
        auto* label = new QLabel(written.isEmpty() ? Tr::tr("No type") : plainLabel(shown));
        label->setTextFormat(Qt::PlainText);
        label->setBuddy(box);
        form->addRow(label, box);
    }
    if (QWidget* old = m_types->takeWidget())
        old->deleteLater();
    m_types->setWidget(list);
}

void ImportDialog::showRemarks()
{
    std::vector<Remark> remarks = m_result.remarks;
    std::ranges::stable_partition(remarks, &Remark::blocks);
    const QSignalBlocker quiet(m_remarks);
    m_remarks->clear();
    for (const Remark& remark : remarks)
        (new QListWidgetItem(signOf(remark) + u' ' + remark.message(), m_remarks))->setData(Qt::UserRole, remark.row);
    if (remarks.empty())
        m_remarks->addItem(Tr::tr("Every row is read."));
}

void ImportDialog::accept()
{
    std::vector<ArmyList> lists;
    for (const Army& army : m_result.armies)
        lists.push_back({rules().id, army});
    if (lists.empty())
        return;
    if (const auto first = m_collection.addArmies(std::move(lists)); m_outcome->report(first)) {
        QDialog::accept();
        emit imported(*first);
    }
}

} // namespace battlesheet
