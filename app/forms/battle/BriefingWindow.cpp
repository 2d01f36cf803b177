#include "forms/battle/BriefingWindow.h"

#include "render/Text.h"
#include "text/Language.h"
#include "text/ScenarioText.h"
#include "widgets/review/PhotoView.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace battlesheet {

namespace {

QWidget* pageOf(const QString& text)
{
    auto* page = new QPlainTextEdit(text);
    page->setReadOnly(true);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(page->fontMetrics().height());
    return page;
}

} // namespace

void showBriefing(const Battle& battle, const QString& title, QWidget* parent)
{
    auto* tabs = new QTabWidget;
    tabs->addTab(pageOf(briefingParagraphs(local, battle).join("\n\n")), local.tr("Briefing for all"));
    if (!battle.staging().map.empty()) {
        auto* map = new PhotoView;
        map->setAccessibleName(local.tr("Map"));
        map->setPicture(battle.staging().map);
        tabs->addTab(map, local.tr("Map"));
    }
    for (const Side& side : battle.order().sides) {
        if (!side.briefing.empty())
            tabs->addTab(pageOf(display(side.briefing)), plainLabel(local.say("For %1 only", side.name)));
    }

    auto* window = new QDialog(parent);
    window->setObjectName("briefingWindow");
    window->setWindowTitle(title);
    window->setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, window, &QDialog::reject);
    auto* layout = new QVBoxLayout(window);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    window->resize(QSize(46, 36) * window->fontMetrics().height());
    window->show();
}

} // namespace battlesheet
