#pragma once

#include "rules/RuleSet.h"
#include "text/Error.h"

#include <QStringList>

namespace battlesheet {

/// Such as "Move" and "6"". They are in the order of the file, which is that of the game's own books.
using NamedValues = std::vector<std::pair<QString, QString>>;

struct BuiltWeapon {
    QString name;
    int count = 1;
    NamedValues stats;
};

struct BuiltUnit {
    QString name;
    /// Its force, or its category where there is only one force.
    QString troop;
    int models = 1;
    std::optional<int> cost;
    /// Those of each model. Empty if the file does not know them.
    std::vector<int> wounds;
    NamedValues stats;
    std::vector<BuiltWeapon> weapons;
    NamedValues abilities;
    /// What was chosen for it and has no rule of its own.
    QStringList options;
};

/// What an army builder's own file says, whichever builder wrote it.
struct BuilderFile {
    QString game;
    QString army;
    std::vector<BuiltUnit> units;
    QStringList remarks;
};

/// A rule set for the game of a file. With `base`, that one with whatever more the file needs, as far as there is room.
RuleSet rulesForGameOf(const BuilderFile& file, const RuleSet* base = nullptr);
/// The id that such a rule set has.
std::string idOfGame(const BuilderFile& file);

} // namespace battlesheet
