#include "formats/Json.h"

#include "formats/Files.h"
#include "formats/JsonSyntax.h"
#include "text/Language.h"

#include <QJsonDocument>

#include <cmath>

namespace battlesheet {
namespace {

bool expectWithin(const Json& json, Within within)
{
    const double number = json.value.toDouble();
    if (number < within.lowest || number > within.highest)
        json.fail(explain(local, {Reason::OutOfRange, {}, within.lowest, within.highest}).cause);
    return !json.failed();
}

} // namespace

Json::Json(const Json& parent, QLatin1String key, QJsonValue read)
    : value(std::move(read)), m_error(parent.m_error), m_parent(&parent), m_key(key)
{
}

Json::Json(const Json& parent, qsizetype index, QJsonValue read)
    : value(std::move(read)), m_error(parent.m_error), m_parent(&parent), m_index(index)
{
}

QString Json::path() const
{
    if (!m_parent)
        return {};
    const QString outer = m_parent->path();
    if (m_key.isNull())
        return outer + u'[' + QString::number(m_index) + u']';
    const QString key = QString::fromUtf8(m_key.data(), m_key.size()).left(limits::nameLength);
    return outer.isEmpty() ? key : outer + u'.' + key;
}

void Json::fail(const QString& cause, Fault fault) const
{
    if (reading() && !failed())
        *m_error = Error{cause, path(), fault};
}

bool Json::expectList(qsizetype fewest, qsizetype most) const
{
    const qsizetype size = value.toArray().size();
    if (!value.isArray())
        fail(local.tr("It must be a list."));
    else if (fewest == most && size != most)
        fail(local.tr("It must be a list of %n item(s).", nullptr, static_cast<int>(most)));
    else if (size < fewest)
        fail(local.tr("It needs at least %n item(s).", nullptr, static_cast<int>(fewest)));
    else if (size > most)
        fail(local.say("This list is over the limit of %1 items.", most));
    return !failed();
}

bool Json::expectObject(qsizetype mostKeys) const
{
    if (!value.isObject())
        fail(local.tr("It must be an object in braces."));
    else if (value.toObject().size() > mostKeys)
        fail(local.say("This list is over the limit of %1 items.", mostKeys));
    return !failed();
}

Fields::Fields(Json& json) : m_json(json), m_object(json.value.toObject())
{
    if (reading() && !json.value.isObject())
        json.fail(local.tr("It must be an object in braces."));
}

Fields::~Fields()
{
    if (!reading()) {
        m_json.value = m_object;
        return;
    }
    // A misspelt key is also a missing one, and the misspelling is the more useful to hear of.
    for (const QString& key : m_known.size() < m_object.size() ? m_object.keys() : QStringList()) {
        if (!m_json.failed() && std::ranges::none_of(m_known, [&](QLatin1String known) { return key == known; }))
            m_json.fail(local.say("The key “%1” is unknown.", key.left(limits::nameLength)));
    }
    if (m_missing)
        fail(m_missing, local.tr("It is missing."));
}

void Fields::fail(const char* key, const QString& cause, Fault fault) const
{
    Json(m_json, QLatin1String(key)).fail(cause, fault);
}

void Fields::version(int current)
{
    int version = current;
    may("version", version, Within{.lowest = 1});
    if (version > current) {
        fail("version", local.say("Version %1 needs a newer Battlesheet. This one reads up to %2.", version, current),
             Fault::Newer);
    }
}

QJsonValue Fields::take(QLatin1String key)
{
    const bool isKnown = m_known.contains(key);
    if (!isKnown && m_known.size() == m_object.size())
        return QJsonValue::Undefined;
    QJsonValue value = m_object.value(key);
    if (!isKnown && !value.isUndefined())
        m_known.append(key);
    return value;
}

std::size_t Fields::tag(const char* key, std::size_t index, std::span<const char* const> names)
{
    const QLatin1String name(key);
    Json member(m_json, name, take(name));
    if (reading() && member.value.isUndefined())
        member.fail(local.tr("It is missing."));
    convertWord(member, index, names);
    if (!reading())
        m_object.insert(name, member.value);
    return index;
}

void convert(Json& json, bool& value)
{
    if (!json.reading())
        json.value = value;
    else if (json.value.isBool())
        value = json.value.toBool();
    else
        json.fail(local.tr("It must be true or false."));
}

void convert(Json& json, int& value, Within within)
{
    if (!json.reading())
        json.value = value;
    else if (!json.value.isDouble() || json.value.toDouble() != std::floor(json.value.toDouble()))
        json.fail(local.tr("It must be a whole number."));
    else if (expectWithin(json, within))
        value = json.value.toInt();
}

void convert(Json& json, std::int64_t& value)
{
    if (!json.reading())
        json.value = static_cast<qint64>(value);
    else if (json.value.toInteger(0) == json.value.toInteger(1))
        value = json.value.toInteger();
    else
        json.fail(local.tr("It must be a whole number."));
}

void convert(Json& json, Decimal& value, Within within)
{
    if (!json.reading()) {
        json.value = value.toDouble();
    } else if (!json.value.isDouble()) {
        json.fail(local.tr("It must be a number."));
    } else if (expectWithin(json, within)) {
        // The nearest scaled integer is the decimal that was written, if it had no more places than we keep.
        const double scaled = json.value.toDouble() * Decimal::scale;
        value.scaled = std::llround(scaled);
        if (std::abs(scaled - static_cast<double>(value.scaled)) > 1e-6)
            json.fail(local.say("It may have at most %1 decimal places.", Decimal::places));
    }
}

void convert(Json& json, std::string& value, Length length)
{
    if (!json.reading()) {
        json.value = QString::fromStdString(value);
        return;
    }
    const QString text = json.value.toString();
    if (!json.value.isString())
        json.fail(local.tr("It must be text in quotes."));
    else if (text.size() > length.most && text.toUcs4().size() > length.most)
        json.fail(local.say("This text is over the limit of %1 characters.", length.most));
    else if (!length.mayBeBlank && text.trimmed().isEmpty())
        json.fail(local.tr("It must not be blank."));
    else
        value = text.toStdString();
}

void convertWord(Json& json, std::size_t& index, std::span<const char* const> words)
{
    if (!json.reading()) {
        json.value = QLatin1String(words[index]);
        return;
    }
    const QString text = json.value.isString() ? json.value.toString() : json.value.toVariant().toString();
    const auto found = std::ranges::find_if(words, [&](const char* word) { return text == QLatin1String(word); });
    if (found != words.end()) {
        index = found - words.begin();
        return;
    }
    json.fail(local.say("“%1” is unknown. It must be one of: %2.", text.left(limits::nameLength),
                        QStringList(words.begin(), words.end()).join(", ")));
}

Result<QJsonObject> parseJson(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    if (!text)
        return failure(text.error());
    if (QStringView(*text).trimmed().isEmpty())
        return failure(local.tr("It must not be blank."));

    const QByteArray utf8 = text->toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto mistake = error.error == QJsonParseError::DeepNesting ? std::nullopt : firstJsonSlip(utf8);
        return failure(mistake.value_or(
            Error{local.say("This is not valid JSON: %1.", error.errorString()), placeInText(utf8, error.offset)}));
    }
    if (!document.isObject())
        return failure(local.tr("It must be an object in braces."));
    if (const auto repeated = firstRepeatedKey(utf8))
        return failure(*repeated);
    return document.object();
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray indentedJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Indented);
}

} // namespace battlesheet
