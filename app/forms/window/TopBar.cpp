#include "forms/window/TopBar.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "text/Tr.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QDir>

namespace battlesheet {

TopBar::TopBar(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tabRow(new QHBoxLayout), m_toolRow(new QHBoxLayout), m_saved(new Label)
{
    fillAsCard(this);
    m_saved->setObjectName("saved");
    m_saved->setSingleLine();
    m_tabRow->setSpacing(0);
    m_toolRow->addStretch();

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 14, 0);
    row->setSpacing(14);
    row->addLayout(m_tabRow);
    row->addLayout(m_toolRow, 1);
    row->addWidget(m_saved);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(new Divider);

    connect(&workspace, &Workspace::troubleChanged, this, &TopBar::refresh);
    connect(&workspace, &Workspace::opened, this, &TopBar::refresh);
}

void TopBar::addTab(const QString& name, const QString& title)
{
    auto* tab = new FlatButton(title, FlatButton::Look::Tab);
    tab->setObjectName(name + "Tab");
    tab->setFont(scaled(font(), 1.08));
    tab->setCheckable(true);
    tab->setFixedSize(tab->sizeHint() + QSize(0, 7));
    tab->setShortcut(QKeySequence(QString("Ctrl+%1").arg(m_tabs.size() + 1)));
    tab->setToolTip(tab->shortcut().toString(QKeySequence::NativeText));
    connect(tab, &FlatButton::clicked, this, [this, name] {
        refresh();
        emit tabClicked(name);
    });
    m_tabRow->addWidget(m_tabs[name] = tab);
}

void TopBar::setCurrent(const QString& name)
{
    m_current = name;
    refresh();
}

void TopBar::setTools(QWidget* tools, bool shown)
{
    if (m_toolRow->indexOf(tools) < 0)
        m_toolRow->addWidget(tools, 1);
    tools->setVisible(shown);
}

void TopBar::refresh()
{
    for (const auto& [name, tab] : m_tabs) {
        tab->setChecked(name == m_current);
        tab->setEnabled(m_workspace.isOpen());
    }
    const bool isSafe = !m_workspace.trouble();
    m_saved->setText(isSafe ? Tr::tr("Saved") : Tr::tr("Not saving"));
    m_saved->setTone(isSafe ? Label::Tone::Muted : Label::Tone::Warning);
    m_saved->setFont(scaled(font(), 1, !isSafe));
    m_saved->setMinimumWidth(m_saved->sizeHint().width());
    m_saved->setToolTip(plainTip(QDir::toNativeSeparators(m_workspace.libraryPath())));
}

} // namespace battlesheet
