#pragma once

#include "import/builders/BuilderFile.h"

#include <QJsonValue>

namespace battlesheet {

/// A roster's table of values about one thing. What it describes is told from its words and its shape, since no game is
/// known here.
struct RosterProfile {
    enum class Kind { Model, Weapon, Ability };

    Kind kind = Kind::Ability;
    QString name;
    NamedValues values;
    std::optional<int> wounds;
};

/// Something that was chosen in a roster, with all that was chosen for it.
struct Selection {
    /// The data's authors use these loosely.
    enum class Kind { Upgrade, Model, Unit };

    Kind kind = Kind::Upgrade;
    QString name;
    /// In all, and not for each of its parent.
    int number = 1;
    /// By the name of the currency, with that of its parts.
    std::map<QString, double> costs;
    QString category;
    QStringList keywords;
    /// Its rules are among them, as abilities.
    std::vector<RosterProfile> profiles;
    std::vector<Selection> parts;

    /// The first of its own that describes a model, or null.
    const RosterProfile* model() const;
    /// Itself, and then every part at any depth.
    void forEach(const std::function<void(const Selection&)>& visit) const;
    bool holds(const std::function<bool(const Selection&)>& test) const;
};

Result<Selection> readSelection(const QJsonValue& json, int depth = 0);

} // namespace battlesheet
