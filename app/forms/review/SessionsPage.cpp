#include "forms/review/SessionsPage.h"

#include "forms/review/RecordsPanel.h"
#include "forms/review/ReplayPage.h"
#include "forms/review/SessionList.h"
#include "library/Sequels.h"
#include "models/common/Workspace.h"
#include "text/Language.h"
#include "widgets/common/PageTabs.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace battlesheet {

SessionsPage::SessionsPage(Workspace& workspace, QWidget* parent)
    : QStackedWidget(parent), m_workspace(workspace), m_list(new SessionList(workspace))
{
    setObjectName("sessionsPage");
    auto* records = new RecordsPanel(workspace);
    auto* tables = new QStackedWidget;
    tables->addWidget(m_list);
    tables->addWidget(records);

    auto* head = new QHBoxLayout;
    auto* tabs = new PageTabs;
    tabs->addPage("allSessions", local.tr("Sessions"));
    // In the order of Records::Of.
    tabs->addPage("armyRecords", local.tr("Armies’ records"));
    tabs->addPage("playerRecords", local.tr("Players’ records"));
    tabs->addPage("unitRecords", local.tr("Units’ service"));
    tabs->addPage("campaigns", local.tr("Campaigns"));
    head->addWidget(tabs);
    auto* search = new QLineEdit;
    search->setObjectName("sessionSearch");
    search->setPlaceholderText(local.tr("Search"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    search->setMaxLength(limits::nameLength);
    head->addStretch(2);
    head->addWidget(search, 1);

    auto* library = new QWidget;
    auto* layout = new QVBoxLayout(library);
    layout->addLayout(head);
    layout->addWidget(tables, 1);
    addWidget(library);

    connect(tabs, &QTabBar::currentChanged, this, [tabs, tables, records](int tab) {
        if (tabs->nameAt(tab) == "campaigns")
            records->showCampaigns();
        else if (tab > 0)
            records->showKind(static_cast<Records::Of>(tab - 1));
        tables->setCurrentIndex(std::min(tab, 1));
    });
    connect(search, &QLineEdit::textChanged, m_list, &SessionList::setSearch);
    connect(search, &QLineEdit::textChanged, records, &RecordsPanel::setSearch);
    connect(records, &RecordsPanel::reviewWanted, this, &SessionsPage::review);
    connect(m_list, &SessionList::reviewWanted, this, &SessionsPage::review);
    connect(m_list, &SessionList::sampleWanted, this, &SessionsPage::reviewSample);
    connect(m_list, &SessionList::battleInPlayDeleted, this, &SessionsPage::battleInPlayDeleted);
    connect(&workspace, &Workspace::aboutToClose, this, [this] { delete std::exchange(m_replay, nullptr); });
}

void SessionsPage::review(SessionId id)
{
    closeReplay();
    auto session = Session::open(m_workspace.library(), id);
    m_list->tell(done(session));
    if (!session)
        return;
    m_replay = new ReplayPage(m_workspace, std::move(*session));
    connect(m_replay, &ReplayPage::closeWanted, this, &SessionsPage::closeReplay);

    setCurrentIndex(addWidget(m_replay));
    m_replay->setFocus();
}

void SessionsPage::reviewSample()
{
    const auto id = finishedSample(m_workspace.library());
    if (id) {
        review(*id);
        return;
    }
    closeReplay();
    m_list->tell(done(id));
}

void SessionsPage::closeReplay()
{
    if (ReplayPage* closed = std::exchange(m_replay, nullptr)) {
        removeWidget(closed);
        closed->deleteLater();
        m_list->setFocus();
    }
}

} // namespace battlesheet
