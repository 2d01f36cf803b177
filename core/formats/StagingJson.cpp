#include "formats/StagingJson.h"

#include "formats/ActionJson.h"
#include "formats/ClubRecordsJson.h"
#include "text/Language.h"

namespace battlesheet {

void fields(Fields& object, Picture& picture)
{
    std::string name = picture.name();
    std::string data = QByteArrayView(picture.bytes()).toByteArray().toBase64().toStdString();
    object.may("name", name);
    object.need("data", data, Length{limits::fileBytes, false});
    if (!object.isSound())
        return;
    if (const auto bytes =
            QByteArray::fromBase64Encoding(QByteArray::fromStdString(data), QByteArray::AbortOnBase64DecodingErrors))
        picture = {name, bytes.decoded.toStdString()};
    else
        object.fail("data", local.say("The picture “%1” is damaged.", name));
}

void fields(Fields& object, Formation& formation)
{
    object.need("id", formation.id, notBlank);
    object.may("name", formation.name);
    object.may("commander", formation.commander);
    object.may("in", formation.in);
}

void fields(Fields& object, Damage& damage)
{
    object.may("crossed", damage.crossed, Items{0, qsizetype{limits::sets} * limits::rows * limits::rows});
    object.may("tracks", damage.tracks, Items{0, limits::tracks}, Within{0, limits::trackBoxes});
    counterFields(object, damage.counters);
}

void fields(Fields& object, Objective& objective)
{
    object.need("id", objective.id, notBlank);
    object.may("name", objective.name);
    object.may("points", objective.points, Within{0, limits::points});
    object.may("heldBy", objective.heldBy);
}

void stagingFields(Fields& object, Staging& staging)
{
    object.may("date", staging.date);
    object.may("place", staging.place);
    object.may("briefing", staging.briefing, longText);
    object.may("specialRules", staging.specialRules, longText);
    // A map that was named has been read already.
    if (object.reading() && !staging.map.empty())
        object.pass("map");
    else
        object.may("map", staging.map);
    object.may("lastBound", staging.lastBound, someBound);
    object.may("objectives", staging.objectives, Items{0, limits::objectives});
    object.mayDiffer("scoreLosses", staging.scoreLosses, false);
}

} // namespace battlesheet
