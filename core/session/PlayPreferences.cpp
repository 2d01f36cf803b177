#include "session/PlayPreferences.h"

#include "formats/RuleSetJson.h"

namespace battlesheet {

namespace {

const QString playPreferencesName = "table";

} // namespace

void fields(Fields& object, Habit& habit)
{
    object.may("ownDice", habit.ownDice);
    object.may("ownChoices", habit.ownChoices);
}

void fields(Fields& object, PlayPreferences& preferences)
{
    object.may("habits", preferences.habits);
    object.may("percentages", preferences.percentages);
}

PlayPreferences PlayPreferences::of(Library& library)
{
    return fromJson<PlayPreferences>(library.preference(playPreferencesName)).value_or(PlayPreferences());
}

Result<> PlayPreferences::store(Library& library) const
{
    const QJsonObject object = toJson(*this);
    return fromJson<PlayPreferences>(object).and_then(
        [&](const PlayPreferences&) { return library.setPreference(playPreferencesName, object); });
}

} // namespace battlesheet
