#include "formats/Json.h"
#include "import/Archive.h"
#include "import/builders/Builders.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

constexpr int mostElements = 500'000;

/// The element of a roster that has just started, in the shape that it has as JSON.
QJsonObject objectAt(XmlPart& xml, int& elements)
{
    static const QStringList lists{"forces",   "selections",      "categories", "costs",
                                   "profiles", "characteristics", "rules"};
    QJsonObject object;
    if (++elements > mostElements)
        return object;
    for (const QXmlStreamAttribute& each : xml.attributes()) {
        if (!each.name().endsWith(u"id", Qt::CaseInsensitive))
            object[each.name()] = each.value().toString();
    }
    if (xml.is(u"characteristic")) {
        object["$text"] = xml.textWithin();
        return object;
    }
    xml.readChildren([&] {
        if (const QString name = xml.name().toString(); name == u"description") {
            object[name] = xml.textWithin();
        } else if (QJsonArray items; lists.contains(name)) {
            xml.readChildren([&] { items.append(objectAt(xml, elements)); });
            object[name] = items;
        }
    });
    return object;
}

} // namespace

Result<BuilderFile> readRosterXml(const QByteArray& bytes)
{
    XmlPart xml(bytes);
    if (xml.nextElement() ? !xml.is(u"roster") : xml.wasStopped())
        return failure(cannotRead(ForeignFile::ProgramData));
    int elements = 0;
    const QJsonObject roster = objectAt(xml, elements);
    if (elements > mostElements)
        return failure(local.say("This list is over the limit of %1 items.", mostElements));
    if (xml.hasError())
        return failure(local.tr("The text is damaged or cut short."), local.say("line %1", xml.lineNumber()));
    return readRoster(roster);
}

Result<BuilderFile> readBuilderJson(const QByteArray& bytes)
{
    return parseJson(bytes).and_then([](const QJsonObject& file) -> Result<BuilderFile> {
        if (file["roster"].isObject() || file["forces"].isArray())
            return readRoster(file["roster"].toObject(file));
        if (file["game"].isString() && (file["core"].isArray() || file["characters"].isArray()))
            return readOldWorldList(file);
        return failure(cannotRead(ForeignFile::ProgramData));
    });
}

} // namespace battlesheet
