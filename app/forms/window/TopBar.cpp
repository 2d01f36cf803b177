#include "forms/window/TopBar.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/Labels.h"
#include "widgets/common/PageTabs.h"
#include "widgets/common/SizeGate.h"

#include <QBoxLayout>
#include <QDir>
#include <QShortcut>

namespace battlesheet {

TopBar::TopBar(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tabs(new PageTabs), m_toolRow(new QHBoxLayout), m_saved(new Label)
{
    fillAsCard(this);
    m_saved->setObjectName("saved");
    m_saved->setSingleLine();
    auto* toolBox = new QWidget;
    toolBox->setLayout(m_toolRow);
    m_toolRow->setContentsMargins({});
    m_toolRow->addStretch();

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 14, 0);
    row->setSpacing(14);
    row->addWidget(m_tabs, 0, Qt::AlignBottom);
    row->addWidget(new SizeGate(toolBox), 1);
    row->addWidget(m_saved);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(new Divider);

    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            emit tabChosen(m_tabs->nameAt(index));
    });
    // By the arrow keys. The page takes the keyboard when it is shown, and must give it back for the next arrow.
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        emit tabChosen(m_tabs->nameAt(index));
        m_tabs->setFocus();
    });
    connect(&workspace, &Workspace::troubleChanged, this, &TopBar::refresh);
    connect(&workspace, &Workspace::opened, this, &TopBar::refresh);
}

void TopBar::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void TopBar::addTab(const QString& name, const QString& title)
{
    const QSignalBlocker quiet(m_tabs);
    m_tabs->addPage(name, title);
    const QKeySequence keys(QString("Ctrl+%1").arg(m_tabs->count()));
    m_tabs->setTabToolTip(m_tabs->indexOf(name), keys.toString(QKeySequence::NativeText));
    new QShortcut(keys, m_tabs, this, [this, name] { emit tabChosen(name); });
}

void TopBar::setCurrent(const QString& name)
{
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(m_tabs->indexOf(name));
}

void TopBar::setTools(QWidget* tools, bool shown)
{
    if (m_toolRow->indexOf(tools) < 0)
        m_toolRow->addWidget(tools, 1);
    tools->setVisible(shown);
}

void TopBar::refresh()
{
    m_tabs->setEnabled(m_workspace.isOpen());
    const bool isSafe = !m_workspace.trouble();
    m_saved->setText(isSafe ? local.tr("Saved") : local.tr("Not saving"));
    m_saved->setTone(isSafe ? Label::Tone::Muted : Label::Tone::Warning);
    m_saved->setFont(scaled(font(), 1, !isSafe));
    m_saved->setMinimumWidth(m_saved->sizeHint().width());
    m_saved->setToolTip(plainTip(QDir::toNativeSeparators(m_workspace.libraryPath())));
}

} // namespace battlesheet
