#include "import/builders/Builders.h"
#include "import/builders/Selection.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QJsonArray>

#include <cmath>

namespace battlesheet {
namespace {

using ProfileKind = RosterProfile::Kind;

bool holdsModels(const Selection& selection)
{
    return selection.holds([](const Selection& it) { return it.kind != Selection::Kind::Upgrade || it.model(); });
}

/// The 10 of "10 Spearmen", which some games sell by the box. 0 if there is none.
int modelsInName(const Selection& selection)
{
    static const QRegularExpression counted(R"(\A([0-9]{1,3})x? \p{L})");
    return counted.match(selection.name).captured(1).toInt();
}

struct ModelGroup {
    qint64 count = 1;
    const RosterProfile* profile = nullptr;
};

/// Makes one unit of a selection.
class RosterUnit {
public:
    explicit RosterUnit(const Selection& root) : m_root(root)
    {
        root.forEach([this](const Selection& each) {
            for (const RosterProfile& profile : each.profiles) {
                if (profile.kind == ProfileKind::Model && m_models.size() < limits::abilities)
                    m_models.push_back(&profile);
            }
        });
    }

    BuiltUnit build() const
    {
        // Boxes are marked from the left, and the leader is the last to fall.
        std::vector<ModelGroup> groups = modelsOf(m_root, m_models.empty() ? nullptr : m_models.front());
        std::map<const RosterProfile*, qint64> ofProfile;
        qint64 models = 0;
        for (const ModelGroup& group : groups) {
            ofProfile[group.profile] += group.count;
            models += group.count;
        }
        std::ranges::stable_sort(groups, std::greater(), [&](const ModelGroup& it) { return ofProfile[it.profile]; });
        BuiltUnit unit{.name = m_root.name,
                       .models = static_cast<int>(std::clamp<qint64>(models, 1, limits::figures + 1))};
        const RosterProfile* main = groups.front().profile;
        if (main)
            unit.stats = main->values;
        for (const ModelGroup& group : groups) {
            if (main && main->wounds && models <= limits::figures)
                unit.wounds.insert(unit.wounds.end(), group.count, group.profile->wounds.value_or(*main->wounds));
        }
        m_root.forEach([&](const Selection& each) { addGear(each, unit); });
        unit.options.removeDuplicates();
        if (m_root.keywords.size() > 1)
            unit.abilities.emplace_back(local.tr("Keywords"), m_root.keywords.join(", "));
        return unit;
    }

private:
    /// Its own, or the one whose name is nearest to its own, or else that of what it is part of.
    const RosterProfile* profileOf(const Selection& model, const RosterProfile* inherited) const
    {
        const RosterProfile* nearest = nullptr;
        for (const RosterProfile* each : m_models) {
            if (model.name.contains(each->name, Qt::CaseInsensitive) &&
                (!nearest || each->name.size() > nearest->name.size()))
                nearest = each;
        }
        const bool hasSeveral = std::ranges::count(model.profiles, ProfileKind::Model, &RosterProfile::kind) > 1;
        return model.model() && !(hasSeveral && nearest) ? model.model() : nearest ? nearest : inherited;
    }

    /// Whether a part is more models. One with a profile but nothing to fight with is more likely a mount or a
    /// promotion.
    bool addsModels(const Selection& part, const Selection& whole) const
    {
        if (whole.kind == Selection::Kind::Model && whole.holds(&Selection::model))
            return part.kind == Selection::Kind::Model && part.model() && whole.model();
        if (part.kind != Selection::Kind::Upgrade)
            return true;
        const auto isArmed = [](const Selection& it) {
            return std::ranges::count(it.profiles, ProfileKind::Weapon, &RosterProfile::kind) > 0;
        };
        if (part.model())
            return whole.kind == Selection::Kind::Unit && (!whole.model() || std::ranges::any_of(part.parts, isArmed));
        return holdsModels(part) ||
               (modelsInName(part) > 0 && typeKey(wordsIn(part.name)).endsWith(typeKey(wordsIn(whole.name))));
    }

    std::vector<ModelGroup> modelsOf(const Selection& selection, const RosterProfile* inherited) const
    {
        const RosterProfile* profile = profileOf(selection, inherited);
        std::vector<ModelGroup> groups;
        for (const Selection& part : selection.parts) {
            if (addsModels(part, selection))
                std::ranges::copy(modelsOf(part, profile), std::back_inserter(groups));
        }
        if (groups.empty() || (selection.kind == Selection::Kind::Model && selection.model()))
            groups.push_back({qint64{std::max(1, selection.number)} * std::max(1, modelsInName(selection)), profile});
        return groups;
    }

    void addGear(const Selection& selection, BuiltUnit& unit) const
    {
        if (selection.profiles.empty() && selection.parts.empty() && selection.kind == Selection::Kind::Upgrade &&
            &selection != &m_root)
            unit.options << selection.name;
        for (const RosterProfile& profile : selection.profiles) {
            if (profile.name.isEmpty() || std::ssize(unit.weapons) > limits::weapons)
                continue;
            const auto isSame = [&](const BuiltWeapon& it) {
                return it.name == profile.name && it.stats == profile.values;
            };
            if (const auto known = std::ranges::find_if(unit.weapons, isSame); known != unit.weapons.end())
                known->count = std::min(known->count + selection.number, limits::figures);
            else if (profile.kind == ProfileKind::Weapon)
                unit.weapons.push_back({profile.name, selection.number, profile.values});
            else if (profile.kind == ProfileKind::Ability || profile.values != unit.stats)
                unit.abilities.emplace_back(profile.name, textOf(profile));
        }
    }

    static QString textOf(const RosterProfile& profile)
    {
        NamedValues values = profile.values;
        std::erase_if(values, [](const auto& it) { return it.second.isEmpty(); });
        QStringList parts;
        for (const auto& [name, value] : values)
            parts << (values.size() == 1 ? value : name + (profile.kind == ProfileKind::Model ? " " : ": ") + value);
        return parts.join(" · ");
    }

    const Selection& m_root;
    std::vector<const RosterProfile*> m_models;
};

class RosterReader {
public:
    Result<BuilderFile> read(const QJsonObject& roster)
    {
        m_file = {roster["gameSystemName"].toString().simplified(), roster["name"].toString().simplified()};
        if (const auto gathered = gatherForces(roster, 0); !gathered)
            return failure(gathered.error());
        chooseCurrency(m_spent);

        QSet<QString> categoriesOfUnits;
        int forcesWithUnits = 0;
        for (const Force& force : m_forces) {
            forcesWithUnits += int{std::ranges::any_of(force.selections, holdsModels)};
            for (const Selection& selection : force.selections) {
                if (holdsModels(selection))
                    categoriesOfUnits << selection.category;
            }
        }
        QHash<QString, int> namesakes;
        for (const Force& force : m_forces) {
            const int number = ++namesakes[force.name];
            const QString name = number > 1 ? force.name + u' ' + QString::number(number) : force.name;
            for (const Selection& selection : force.selections) {
                // Some data calls everything an upgrade. What is paid for among units is one too.
                const bool isPaidFor =
                    pointsOf(selection) > 0 &&
                    (categoriesOfUnits.isEmpty() ||
                     (!selection.category.isEmpty() && categoriesOfUnits.contains(selection.category)));
                if (holdsModels(selection) || isPaidFor)
                    addUnits(selection,
                             forcesWithUnits > 1 || selection.category.isEmpty() ? name : selection.category);
                else if (const auto points = std::lround(pointsOf(selection)); points != 0)
                    m_file.remarks << local.say("“%1” costs %2 points, and is left out, as it is not a unit.",
                                                selection.name.left(limits::nameLength), points);
            }
        }
        return std::move(m_file);
    }

private:
    struct Force {
        QString name;
        std::vector<Selection> selections;
    };

    Result<> gatherForces(const QJsonValue& parent, int depth)
    {
        constexpr int deepest = 20;
        for (const QJsonValue json : parent["forces"].toArray()) {
            const QString custom = json["customName"].toString().simplified();
            m_forces.push_back({custom.isEmpty() ? json["name"].toString().simplified() : custom});
            // Older files keep a force's selections within its categories.
            QJsonArray holders = json["categories"].toArray();
            holders.prepend(json);
            for (const QJsonValue holder : std::as_const(holders)) {
                for (const QJsonValue each : holder["selections"].toArray()) {
                    auto selection = readSelection(each);
                    if (!selection)
                        return failure(selection.error());
                    if (selection->category.isEmpty() && !json["selections"].isArray())
                        selection->category = holder["name"].toString().simplified();
                    for (const auto& [currency, value] :
                         m_forces.back().selections.emplace_back(std::move(*selection)).costs)
                        m_spent[currency] += value;
                }
            }
            if (auto within = depth < deepest ? gatherForces(json, depth + 1) : Result<>(); !within)
                return within;
        }
        return {};
    }

    /// Points, or failing those whatever most has been spent of.
    void chooseCurrency(std::map<QString, double> spent)
    {
        std::erase_if(spent, [](const auto& it) { return it.second <= 0; });
        const auto merit = [](const auto& it) {
            return std::pair(means(wordsIn(it.first).value(0), "points"), it.second);
        };
        if (!spent.empty())
            m_currency = std::ranges::max_element(spent, {}, merit)->first;
    }

    double pointsOf(const Selection& selection) const
    {
        return m_currency && selection.costs.contains(*m_currency) ? selection.costs.at(*m_currency) : 0;
    }

    /// What is no unit itself and has no profile only groups others, as a hero and his warband are grouped.
    static bool isGrouping(const Selection& selection)
    {
        return selection.kind == Selection::Kind::Upgrade && !selection.model() && selection.holds(&Selection::model);
    }

    static void gatherGrouped(const Selection& group, std::vector<const Selection*>& units)
    {
        for (const Selection& part : group.parts) {
            if (isGrouping(part))
                gatherGrouped(part, units);
            else if (part.holds(&Selection::model))
                units.push_back(&part);
        }
    }

    void addUnits(const Selection& selection, QString troop)
    {
        const auto isOwnUnit = [](const Selection& part) {
            return isGrouping(part) || (part.kind == Selection::Kind::Unit && part.holds(&Selection::model));
        };
        std::vector<const Selection*> units;
        if (isGrouping(selection) && std::ranges::any_of(selection.parts, isOwnUnit)) {
            gatherGrouped(selection, units);
            std::ranges::stable_partition(units, [&](const Selection* it) { return it->name == selection.name; });
            troop = selection.name;
        } else {
            units = {&selection};
        }
        // The first bears whatever the grouping itself costs.
        double rest = pointsOf(selection);
        for (const Selection* each : units)
            rest -= pointsOf(*each);
        for (const Selection* each : units) {
            if (std::ssize(m_file.units) > limits::units)
                return;
            BuiltUnit& unit = m_file.units.emplace_back(RosterUnit(*each).build());
            unit.troop = troop;
            if (m_currency)
                unit.cost = static_cast<int>(
                    std::lround(std::clamp<double>(pointsOf(*each) + std::exchange(rest, 0), 0, limits::cost)));
        }
    }

    BuilderFile m_file;
    std::vector<Force> m_forces;
    std::map<QString, double> m_spent;
    std::optional<QString> m_currency;
};

} // namespace

Result<BuilderFile> readRoster(const QJsonObject& roster)
{
    return RosterReader().read(roster);
}

} // namespace battlesheet
