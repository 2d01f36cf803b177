#pragma once

#include "library/LibraryRecords.h"

#include <QTimer>
#include <QWidget>

#include <vector>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace battlesheet {

class CampaignsView;
class Label;
class Workspace;

/// The records of armies, players or units across the library, each with its battles beneath it, or its campaigns.
class RecordsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RecordsPanel(Workspace& workspace);

    void showKind(Records::Of kind);
    void showCampaigns();
    /// What is shown, as CSV.
    void exportFile(const QString& path);
    void setSearch(const QString& search);
    /// Reads the sessions that have changed.
    void reload();

signals:
    void reviewWanted(battlesheet::SessionId id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void forget();
    void readMore();
    void list();
    void listRecords();
    void listCampaigns();
    void tell(const QString& status);
    void listBattles(QTreeWidgetItem* item);

    Workspace& m_workspace;
    Records::Of m_kind = Records::Of::Armies;
    QString m_search;
    LibraryRecords m_records;
    std::vector<Record> m_listed;
    QTimer m_reader;
    QTreeWidget* m_tree = nullptr;
    CampaignsView* m_campaigns = nullptr;
    QPushButton* m_export = nullptr;
    Label* m_status = nullptr;
};

} // namespace battlesheet
