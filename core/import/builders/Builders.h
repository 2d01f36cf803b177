#pragma once

#include "import/ListTree.h"

#include <QJsonObject>

namespace battlesheet {

/// BattleScribe's and New Recruit's XML, as in a .ros file.
Result<BuilderFile> readRosterXml(const QByteArray& bytes);
/// New Recruit's JSON, or Old World Builder's.
Result<BuilderFile> readBuilderJson(const QByteArray& bytes);
/// The "roster" object of New Recruit's JSON, which is BattleScribe's XML with lists in the place of plural elements.
Result<BuilderFile> readRoster(const QJsonObject& roster);
/// The whole object of an .owb.json file.
BuilderFile readOldWorldList(const QJsonObject& list);

/// With a line for each troop and each unit, for the preview.
Result<ArmySheet> sheetOfBuilderFile(BuilderFile file);
/// Values that these rules have no stat for are kept among a unit's abilities.
Result<> readBuilderFile(const ArmySheet& sheet, const RuleSet& rules, ListTree& tree);

} // namespace battlesheet
