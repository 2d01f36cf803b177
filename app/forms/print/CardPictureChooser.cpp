#include "forms/print/CardPictureChooser.h"

#include "models/common/Settings.h"
#include "print/TroopParts.h"
#include "render/Picture.h"
#include "text/Language.h"
#include "text/Names.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QTreeWidget>

namespace battlesheet {
namespace {

const Settings::Key<QVariantMap> cardPictureFiles{"cardPictures"};
constexpr int ownerIdRole = Qt::UserRole;
constexpr int rememberedAsRole = Qt::UserRole + 1;

} // namespace

CardPictureChooser::CardPictureChooser(const Battle& battle, QWidget* parent)
    : QDialog(parent), m_tree(new QTreeWidget), m_note(new StatusNote("pictureNote"))
{
    setObjectName("cardPictureChooser");
    setWindowTitle(local.tr("Flags and photographs"));
    m_tree->setObjectName("pictureOwners");
    m_tree->setAccessibleName(windowTitle());
    m_tree->setHeaderHidden(true);
    m_tree->setIconSize({36, 24});

    const QVariantMap files = Settings().get(cardPictureFiles);
    const auto add = [&](QTreeWidgetItem* above, const QString& text, const QString& id, const std::string& name) {
        auto* item = new QTreeWidgetItem(above, {text});
        const QString key = above->data(0, rememberedAsRole).toString() + u'\n' + display(name);
        item->setData(0, ownerIdRole, id);
        item->setData(0, rememberedAsRole, key);
        if (const auto loaded = load(*item, files.value(key).toString()); !loaded)
            m_note->report(loaded);
        return item;
    };
    for (const Side& side : battle.order().sides) {
        if (side.troops.empty())
            continue;
        QTreeWidgetItem* army = add(m_tree->invisibleRootItem(), display(side.name), display(side.id), side.name);
        for (const TroopIndex index : side.troops) {
            const Troop& troop = battle.troop(index);
            QTreeWidgetItem* group = add(army, labelWithinSide(battle, index), display(troop.id), troop.label);
            for (const UnitIndex unit : troop.units)
                add(group, unitName(battle, unit), display(battle.unit(unit).id), battle.unit(unit).name);
        }
        army->setExpanded(true);
    }
    m_tree->setCurrentItem(m_tree->topLevelItem(0));

    QPushButton* pick = pushButton("choosePicture", local.tr("Choose a picture…"));
    QPushButton* remove = pushButton("removePicture", local.tr("Remove"));
    QPushButton* close = pushButton("closePictures", local.tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pick);
    buttons->addWidget(remove);
    buttons->addStretch();
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new Label(local.tr("A card shows its unit’s picture, or else its troop’s, or else its side’s.")));
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_note);
    layout->addLayout(buttons);
    resize(460, 480);

    connect(pick, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, pictureFilter()); !path.isEmpty())
            choose(path);
    });
    connect(remove, &QPushButton::clicked, this, [this] { choose({}); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

Result<> CardPictureChooser::load(QTreeWidgetItem& item, const QString& path)
{
    const std::string id = item.data(0, ownerIdRole).toString().toStdString();
    if (path.isEmpty()) {
        m_pictures.erase(id);
        item.setIcon(0, {});
        return {};
    }
    return readPictureFile(path, cardPictureSide).map([&](const Picture& picture) {
        m_pictures[id] = picture;
        item.setIcon(0, QPixmap::fromImage(imageOf(picture, m_tree->iconSize() * 2)));
    });
}

void CardPictureChooser::choose(const QString& path)
{
    QTreeWidgetItem* item = m_tree->currentItem();
    if (!item || !m_note->report(load(*item, path)))
        return;
    Settings settings;
    QVariantMap files = settings.get(cardPictureFiles);
    const QString key = item->data(0, rememberedAsRole).toString();
    if (path.isEmpty())
        files.remove(key);
    else
        files[key] = path;
    settings.set(cardPictureFiles, files);
    emit changed();
}

} // namespace battlesheet
