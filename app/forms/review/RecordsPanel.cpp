#include "forms/review/RecordsPanel.h"

#include "formats/CsvWriter.h"
#include "forms/review/CampaignsView.h"
#include "library/Overwriting.h"
#include "models/common/Workspace.h"
#include "render/Text.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"
#include "widgets/common/TableCopying.h"

#include <QBoxLayout>
#include <QDir>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QTreeWidget>

#include <algorithm>

namespace battlesheet {
namespace {

/// How long the window is kept waiting at a time.
constexpr int sliceMilliseconds = 20;

enum Column {
    Name,
    Belonging,
    Battles,
    Won,
    Lost,
    Drawn,
    SetsDealt,
    SetsTaken,
    FiguresDealt,
    FiguresTaken,
    MeleesWon,
    UnitsLost,
    BoxesLost
};

void setNumbers(QTreeWidgetItem& item, int first, std::initializer_list<int> numbers)
{
    for (const int number : numbers) {
        item.setData(first, Qt::DisplayRole, number);
        item.setData(first++, Qt::TextAlignmentRole, Qt::AlignCenter);
    }
}

void setDeeds(QTreeWidgetItem& item, const Engagement& deeds)
{
    setNumbers(item, SetsDealt,
               {deeds.dealt.sets, deeds.taken.sets, deeds.dealt.figures, deeds.taken.figures, deeds.meleesWon,
                deeds.unitsLost, deeds.taken.boxes});
}

} // namespace

RecordsPanel::RecordsPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_tree(new QTreeWidget),
      m_campaigns(new CampaignsView),
      m_export(pushButton("exportRecords", local.tr("Export as CSV…"))),
      m_status(new Label({}, Label::Tone::Muted))
{
    m_tree->setObjectName("records");
    m_tree->setAccessibleName(local.tr("Records"));
    m_tree->setHeaderLabels({local.tr("Name"),
                             {},
                             local.tr("Battles"),
                             local.tr("Won"),
                             local.tr("Lost"),
                             local.tr("Drawn"),
                             local.tr("Sets\ndealt"),
                             local.tr("Sets\nlost"),
                             local.tr("Figures\ndealt"),
                             local.tr("Figures\nlost"),
                             local.tr("Melees\nwon"),
                             local.tr("Units\nlost"),
                             local.tr("Boxes\nlost")});
    m_tree->setUniformRowHeights(true);
    offerCopying(m_tree);
    m_tree->setAlternatingRowColors(true);
    m_tree->setSortingEnabled(true);
    m_tree->sortByColumn(Name, Qt::AscendingOrder);
    QHeaderView& header = *m_tree->header();
    header.setStretchLastSection(false);
    // Left to itself, a header keeps room for the sorting arrow in every column, and the names go short.
    for (int column = Battles; column < header.count(); ++column)
        header.resizeSection(column, fontMetrics().size(0, m_tree->headerItem()->text(column)).width() +
                                         fontMetrics().height() * 3 / 2);
    for (const int column : {Name, Belonging})
        header.setSectionResizeMode(column, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_campaigns, 1);
    m_campaigns->hide();
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(m_export);
    layout->addLayout(foot);

    connect(m_campaigns, &CampaignsView::reviewWanted, this, &RecordsPanel::reviewWanted);
    connect(m_export, &QPushButton::clicked, this, [this] {
        if (const QString path =
                askSavePath(this, m_tree->isHidden() ? local.tr("Campaigns") : local.tr("Records"), "CSV", "csv");
            !path.isEmpty())
            exportFile(path);
    });
    connect(&m_reader, &QTimer::timeout, this, &RecordsPanel::readMore);
    connect(&workspace, &Workspace::aboutToClose, this, &RecordsPanel::forget);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &RecordsPanel::listBattles);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->parent())
            emit reviewWanted(SessionId{item->data(Name, Qt::UserRole).toLongLong()});
    });
}

void RecordsPanel::showKind(Records::Of kind)
{
    m_kind = kind;
    m_campaigns->hide();
    m_tree->show();
    list();
}

void RecordsPanel::showCampaigns()
{
    m_tree->hide();
    m_campaigns->show();
    list();
}

void RecordsPanel::exportFile(const QString& path)
{
    const auto written =
        writeExport(path, writeCsv(m_tree->isHidden() ? m_campaigns->table() : recordsTable(m_listed)));
    m_status->setText(written ? local.say("Saved as %1.", QDir::toNativeSeparators(path)) : written.error().message());
}

void RecordsPanel::setSearch(const QString& search)
{
    m_search = search.trimmed();
    if (isVisible())
        list();
}

void RecordsPanel::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void RecordsPanel::forget()
{
    m_reader.stop();
    m_records = {};
}

void RecordsPanel::reload()
{
    if (!m_workspace.isOpen())
        return;
    if (const auto surveyed = m_records.survey(m_workspace.library()); !surveyed)
        m_status->setText(surveyed.error().message());
    else
        m_reader.start();
}

void RecordsPanel::readMore()
{
    QElapsedTimer slice;
    for (slice.start(); m_records.sessionsToRead() > 0 && slice.elapsed() < sliceMilliseconds;)
        m_records.readNext(m_workspace.library());
    if (const int left = m_records.sessionsToRead(); left > 0) {
        const int passed = m_records.sessionsRead() + m_records.sessionsUnreadable();
        m_status->setText(local.say("Reading session %1 of %2…", passed + 1, passed + left));
        return;
    }
    m_reader.stop();
    list();
}

void RecordsPanel::list()
{
    if (m_tree->isHidden())
        listCampaigns();
    else
        listRecords();
}

void RecordsPanel::listCampaigns()
{
    std::vector<CampaignTables> campaigns = campaignTables(m_records.all());
    std::erase_if(campaigns,
                  [this](const CampaignTables& it) { return !it.title.contains(m_search, Qt::CaseInsensitive); });
    m_export->setEnabled(!campaigns.empty());
    tell(campaigns.empty() ? local.tr("After a battle, choose “Carry the survivors forward” in the File menu. The "
                                      "battles that follow each other then appear here.")
                           : local.tr("Double-click a battle to review it."));
    m_campaigns->setCampaigns(std::move(campaigns));
}

void RecordsPanel::listRecords()
{
    m_tree->clear();
    m_listed = m_records.of(m_kind);
    const bool hasAnyRecord = !m_listed.empty();
    std::erase_if(m_listed, [this](const Record& it) {
        return !(it.name + u' ' + it.belonging).contains(m_search, Qt::CaseInsensitive);
    });
    m_export->setEnabled(!m_listed.empty());
    QList<QTreeWidgetItem*> items;
    for (int index = 0; index < std::ssize(m_listed); ++index) {
        const Record& record = m_listed[index];
        auto* item = new QTreeWidgetItem({record.name, record.belonging});
        item->setData(Name, Qt::UserRole, index);
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        setNumbers(*item, Battles,
                   {static_cast<int>(record.engagements.size()), record.count(Fared::Won), record.count(Fared::Lost),
                    record.count(Fared::Drawn)});
        setDeeds(*item, record.total());
        items << item;
    }
    m_tree->addTopLevelItems(items);
    // A club that plays no pyramids, or counts no figures, has no use for their columns.
    for (const auto& [first, measure] : {std::pair(SetsDealt, &Toll::sets), std::pair(FiguresDealt, &Toll::figures)}) {
        const auto hasAny = [counted = measure](const Record& it) {
            return it.total().dealt.*counted != 0 || it.total().taken.*counted != 0;
        };
        m_tree->setColumnHidden(first, std::ranges::none_of(m_listed, hasAny));
        m_tree->setColumnHidden(first + 1, m_tree->isColumnHidden(first));
    }
    const auto hasWonMelee = [](const Record& it) { return it.total().meleesWon > 0; };
    m_tree->setColumnHidden(MeleesWon, std::ranges::none_of(m_listed, hasWonMelee));

    QString status = local.tr("Open a row to see each battle.");
    if (!hasAnyRecord) {
        status = m_kind == Records::Of::Players
                     ? local.tr("Give units a player on the Armies page, and each player’s record appears here.")
                     : local.tr("Records appear here once a battle has been played.");
    }
    tell(status);
}

void RecordsPanel::tell(const QString& status)
{
    const int unreadable = m_records.sessionsUnreadable();
    m_status->setText(unreadable > 0 ? status + u' ' + local.tr("%n session(s) could not be read.", nullptr, unreadable)
                                     : status);
}

void RecordsPanel::listBattles(QTreeWidgetItem* item)
{
    if (item->parent() || item->childCount() > 0)
        return;
    for (const Engagement& each : m_listed.at(item->data(Name, Qt::UserRole).toInt()).engagements) {
        auto* battle = new QTreeWidgetItem({each.date.toLocalTime().date().toString(Qt::ISODate) + "  " + each.title,
                                            local.say("against %1", each.enemy) + " · " + each.result});
        for (const int column : {Name, Belonging})
            battle->setToolTip(column, plainTip(battle->text(column)));
        battle->setData(Name, Qt::UserRole, qToUnderlying(each.session));
        setNumbers(*battle, Battles,
                   {1, each.fared == Fared::Won, each.fared == Fared::Lost, each.fared == Fared::Drawn});
        setDeeds(*battle, each);
        item->addChild(battle);
    }
}

} // namespace battlesheet
