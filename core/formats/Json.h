#pragma once

#include "battle/Ids.h"
#include "rules/Decimal.h"
#include "rules/SizeLimits.h"
#include "text/Error.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVarLengthArray>

#include <limits>
#include <map>
#include <span>
#include <variant>

// Each type's JSON is described once, by a `convert` or `fields` function that both reads and writes. So the two
// cannot drift apart, and every reader refuses an unknown key or a bad value with its path.

namespace battlesheet {

/// One JSON value, being read into a C++ value or written from one.
class Json {
public:
    /// A writer.
    Json() = default;
    /// A reader, which keeps its first error in `error`.
    Json(QJsonValue read, std::optional<Error>& error) : value(std::move(read)), m_error(&error) {}
    Json(const Json& parent, QLatin1String key, QJsonValue read = {});
    Json(const Json& parent, qsizetype index, QJsonValue read = {});

    bool reading() const { return m_error != nullptr; }
    bool failed() const { return m_error && m_error->has_value(); }
    void fail(const QString& cause, Fault fault = Fault::Refused) const;
    /// Fails unless the value is a list of a fitting length.
    bool expectList(qsizetype fewest, qsizetype most) const;
    bool expectObject(qsizetype mostKeys) const;

    QJsonValue value;

private:
    QString path() const;

    std::optional<Error>* m_error = nullptr;
    const Json* m_parent = nullptr;
    QLatin1String m_key;
    qsizetype m_index = 0;
};

struct Within {
    int lowest = std::numeric_limits<int>::min();
    int highest = std::numeric_limits<int>::max();
};

struct Length {
    int most = limits::nameLength;
    bool mayBeBlank = true;
};
constexpr Length notBlank{.mayBeBlank = false};

/// The keys of one JSON object. When it goes out of scope, a reader refuses any key that was not asked for.
class Fields {
public:
    explicit Fields(Json& json);
    ~Fields();
    Q_DISABLE_COPY_MOVE(Fields)

    bool reading() const { return m_json.reading(); }
    /// Whether all has been read well so far, so that values can be checked against each other.
    bool isSound() const { return reading() && !m_json.failed() && !m_missing; }
    bool has(const char* key) const { return m_object.contains(QLatin1String(key)); }
    void fail(const char* key, const QString& cause, Fault fault = Fault::Refused) const;
    /// Passes a key that is read elsewhere.
    void pass(const char* key) { take(QLatin1String(key)); }
    /// A file's format version, which is read first: a newer file's other keys may mean anything.
    void version(int current);

    template <class Value, class... Bounds>
    void need(const char* key, Value& value, Bounds... bounds)
    {
        if (!field(key, value, bounds...) && !m_missing)
            m_missing = key;
    }

    /// Left out or null, it keeps the value that it has. It is not written when empty.
    template <class Value, class... Bounds>
    void may(const char* key, Value& value, Bounds... bounds)
    {
        if constexpr (requires { value.empty(); }) {
            if (!reading() && value.empty())
                return;
        }
        field(key, value, bounds...);
    }

    /// The same, and it is not written while it has its usual value.
    template <class Value, class... Bounds>
    void mayDiffer(const char* key, Value& value, const Value& usual, Bounds... bounds)
    {
        if (reading() || value != usual)
            field(key, value, bounds...);
    }

    /// A variant, whose alternatives' names stand under `key` and whose fields stand beside it.
    template <class... Kinds>
    void tagged(const char* key, std::variant<Kinds...>& variant,
                const std::array<const char*, sizeof...(Kinds)>& names)
    {
        const std::size_t index = tag(key, variant.index(), names);
        if (reading()) {
            std::size_t each = 0;
            ((each++ == index ? void(variant.template emplace<Kinds>()) : void()), ...);
        }
        std::visit([this](auto& kind) { fields(*this, kind); }, variant);
    }

    /// The same, where each alternative has its name as `storedAs`.
    template <class... Kinds>
    void tagged(const char* key, std::variant<Kinds...>& variant)
    {
        tagged(key, variant, {Kinds::storedAs...});
    }

private:
    template <class Value, class... Bounds>
    bool field(const char* key, Value& value, Bounds... bounds)
    {
        const QLatin1String name(key);
        Json member(m_json, name, reading() ? take(name) : QJsonValue());
        if (reading() && (member.value.isUndefined() || member.value.isNull() || member.failed()))
            return false;
        convert(member, value, bounds...);
        if (!reading() && !member.value.isNull())
            m_object.insert(name, member.value);
        return true;
    }

    /// The value under a key, which is thereby known.
    QJsonValue take(QLatin1String key);
    std::size_t tag(const char* key, std::size_t index, std::span<const char* const> names);

    Json& m_json;
    QJsonObject m_object;
    /// Those of the object's keys that have been asked for.
    QVarLengthArray<QLatin1String, 24> m_known;
    const char* m_missing = nullptr;
};

void convert(Json& json, bool& value);
void convert(Json& json, int& value, Within within = {});
void convert(Json& json, std::int64_t& value);
void convert(Json& json, Decimal& value, Within within);
void convert(Json& json, std::string& value, Length length = {});
/// One of a list of words, as its place in the list.
void convertWord(Json& json, std::size_t& index, std::span<const char* const> words);

template <class Enum>
    requires std::is_enum_v<Enum>
void convert(Json& json, Enum& value)
{
    auto index = static_cast<std::size_t>(value);
    convertWord(json, index, wordsOf(value));
    value = static_cast<Enum>(index);
}

template <class Kind>
void convert(Json& json, Id<Kind>& id)
{
    convert(json, id.text);
}

template <class Kind>
void convert(Json& json, Index<Kind>& index)
{
    convert(json, index.value, Within{.lowest = 0});
}

template <class Value>
    requires requires(Fields& object, Value& value) { fields(object, value); }
void convert(Json& json, Value& value)
{
    Fields object(json);
    fields(object, value);
}

template <class Value, class... Bounds>
void convert(Json& json, std::optional<Value>& value, Bounds... bounds)
{
    if (json.reading())
        value.emplace();
    if (value)
        convert(json, *value, bounds...);
}

template <class List, class... Bounds>
void convertItems(Json& json, List& list, Bounds... bounds)
{
    QJsonArray array = json.value.toArray();
    for (qsizetype index = 0; index < std::ssize(list) && !json.failed(); ++index) {
        Json item(json, index, json.reading() ? array.at(index) : QJsonValue());
        convert(item, list[index], bounds...);
        if (!json.reading())
            array.append(item.value);
    }
    json.value = array;
}

/// How long a list may be. It is checked before room is made for the items.
struct Items {
    qsizetype fewest = 0;
    qsizetype most = 100'000;
};

template <class Value, class... Bounds>
void convert(Json& json, std::vector<Value>& list, Items items, Bounds... bounds)
{
    if (json.reading() && json.expectList(items.fewest, items.most))
        list.assign(json.value.toArray().size(), Value{});
    convertItems(json, list, bounds...);
}

template <class Value>
void convert(Json& json, std::vector<Value>& list)
{
    convert(json, list, Items{});
}

template <class Value, std::size_t Size, class... Bounds>
void convert(Json& json, std::array<Value, Size>& list, Bounds... bounds)
{
    if (!json.reading() || json.expectList(Size, Size))
        convertItems(json, list, bounds...);
}

/// An object whose keys are ids of the player's own.
template <class Value, class... Bounds>
void convert(Json& json, std::map<std::string, Value>& members, Items items, Bounds... bounds)
{
    QJsonObject object = json.value.toObject();
    if (json.reading() && json.expectObject(items.most)) {
        members.clear();
        for (const QString& key : object.keys())
            members.try_emplace(key.toStdString());
    }
    for (auto& [key, value] : members) {
        const QString name = QString::fromStdString(key);
        Json member(json, QLatin1String(key.c_str()), json.reading() ? object.value(name) : QJsonValue());
        convert(member, value, bounds...);
        if (!json.reading())
            object.insert(name, member.value);
    }
    json.value = object;
}

template <class Value>
Result<Value> fromJson(const QJsonValue& source, Value value = {})
{
    std::optional<Error> error;
    Json json(source, error);
    convert(json, value);
    if (error)
        return failure(*error);
    return value;
}

template <class Value>
QJsonObject toJson(Value value)
{
    Json json;
    convert(json, value);
    return json.value.toObject();
}

/// A JSON object, as `decodeText` reads it. An error gives the line and column.
Result<QJsonObject> parseJson(const QByteArray& bytes);
QByteArray compactJson(const QJsonObject& object);
QByteArray indentedJson(const QJsonObject& object);

} // namespace battlesheet
