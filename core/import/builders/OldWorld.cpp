#include "import/builders/Builders.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QJsonArray>

#include <cmath>

namespace battlesheet {
namespace {

/// In the player's language if the file has that, without the builder's own tags in braces.
QString localName(const QJsonValue& thing)
{
    static const QRegularExpression tags(R"(\{[^{}]*\}|\*)");
    const QString key = "name_" + local.code();
    const QString own = thing[key].toString();
    return QString(own.isEmpty() ? thing["name_en"].toString() : own).remove(tags).simplified();
}

/// At its commas, but not at those in brackets.
QStringList partsOfName(const QJsonValue& thing)
{
    static const QRegularExpression comma(R"( ?, *(?![^(]*\)))");
    return localName(thing).left(limits::noteLength).split(comma, Qt::SkipEmptyParts);
}

int countAt(const QJsonValue& thing, const char* key, int otherwise)
{
    const int count = thing[QLatin1String(key)].toVariant().toInt();
    return count > 0 ? std::min(count, limits::figures + 1) : otherwise;
}

class OldWorldUnit {
public:
    explicit OldWorldUnit(const QJsonValue& entry)
    {
        const QString custom = entry["name"].toString().simplified();
        unit.name = custom.isEmpty() ? localName(entry) : custom;
        unit.models = countAt(entry, "strength", 1);
        for (const QJsonValue list : entry["items"].toArray())
            addItems(list);
        addBody(entry, unit.models, false);
        for (const QJsonValue detachment : entry["detachments"].toArray()) {
            const int models = countAt(detachment, "strength", 0);
            unit.options << QString::number(models) + " × " + localName(detachment);
            addBody(detachment, models, true);
        }
        unit.options.removeAll(QString());
        unit.cost = static_cast<int>(std::lround(std::clamp<double>(m_points, 0, limits::cost)));
    }

    BuiltUnit unit;

private:
    /// All of a detachment's options are paid for model by model.
    void addBody(const QJsonValue& entry, int models, bool isAllPerModel)
    {
        m_points += models * entry["points"].toDouble();
        for (const char* kind : {"equipment", "armor", "command", "options", "mounts"}) {
            for (const QJsonValue option : entry[QLatin1String(kind)].toArray())
                addOption(option, models, isAllPerModel, kind == QLatin1String("equipment"));
        }
        for (const QString& rule : partsOfName(entry["specialRules"]))
            unit.abilities.emplace_back(rule, QString());
    }

    void addOption(const QJsonValue& option, int models, bool isAllPerModel, bool isWeapon)
    {
        const int stacked =
            option["stackable"].toBool() ? countAt(option, "stackableCount", countAt(option, "minimum", 0)) : 0;
        const QString needs = option["requiredMagicItem"].toString();
        const bool isTaken =
            option["stackable"].toBool()
                ? stacked > 0
                : option["active"].toBool() && (needs.isEmpty() || m_items.contains(needs, Qt::CaseInsensitive));
        if (isTaken)
            m_points += option["points"].toDouble() * (stacked > 0                                    ? stacked
                                                       : option["perModel"].toBool() || isAllPerModel ? models
                                                                                                      : 1);
        else if (!option["equippedDefault"].toBool())
            return;
        for (const QString& name : isWeapon ? partsOfName(option) : QStringList())
            unit.weapons.push_back({name, stacked > 0 ? stacked : models});
        if (!isWeapon)
            unit.options << (stacked > 1 ? QString::number(stacked) + " × " : QString()) + localName(option);
        if (!isTaken)
            return;
        addItems(option["magic"]);
        for (const QJsonValue part : option["options"].toArray())
            addOption(part, models, false, false);
    }

    void addItems(const QJsonValue& list)
    {
        for (const QJsonValue item : list["selected"].toArray()) {
            m_points += item["points"].toDouble() * countAt(item, "amount", 1);
            m_items << item["name_en"].toString();
            if (item["type"] == "weapon" && !localName(item).isEmpty())
                unit.weapons.push_back({localName(item)});
            else
                unit.abilities.emplace_back(localName(item), QString());
        }
    }

    double m_points = 0;
    QStringList m_items;
};

QString capitalised(QString id)
{
    for (qsizetype at = 0; at < id.size(); ++at)
        id[at] = id[at] == u'-' ? u' ' : at == 0 || id[at - 1] == u' ' ? id[at].toUpper() : id[at];
    return id;
}

} // namespace

BuilderFile readOldWorldList(const QJsonObject& list)
{
    BuilderFile file{capitalised(list["game"].toString()), list["name"].toString().simplified()};
    for (const QString category :
         {"characters", "lords", "heroes", "core", "special", "rare", "mercenaries", "allies"}) {
        for (const QJsonValue entry : list[category].toArray()) {
            if (std::ssize(file.units) <= limits::units)
                file.units.emplace_back(OldWorldUnit(entry).unit).troop = capitalised(category);
        }
    }
    file.remarks << local.tr("This builder’s file has no stats or wounds, so a box stands for a model.");
    return file;
}

} // namespace battlesheet
