#include "library/ImportDraft.h"

#include "formats/Encodings.h"
#include "library/TaughtWords.h"
#include "text/Language.h"

#include <algorithm>

namespace battlesheet {
namespace {

const QString encodingPreference = "import-encoding";

} // namespace

Result<ImportDraft> ImportDraft::of(Collection& collection, const QByteArray& bytes, const QString& armyName)
{
    // Any byte is a letter in this one, so there is something to show while the encoding is asked for.
    return readSheets(bytes, {needsEncoding(bytes) ? "ISO-8859-1" : ""}).map([&](std::vector<ArmySheet>&& read) {
        return ImportDraft(collection, bytes, std::move(read), armyName);
    });
}

ImportDraft::ImportDraft(Collection& collection, QByteArray bytes, std::vector<ArmySheet> read, QString armyName)
    : sheets(std::move(read)), m_collection(&collection), m_bytes(std::move(bytes)), m_armyName(std::move(armyName))
{
    const std::vector<std::size_t> withUnits = sheetsWithUnits(sheets);
    included = withUnits.empty() ? std::set<std::size_t>{0} : std::set(withUnits.begin(), withUnits.end());
    if (const BuilderFile* built = sheets.front().built.get()) {
        const LibraryItem<RuleSet>* earlier = collection.houseRuleSet(idOfGame(*built));
        m_gameRules = rulesForGameOf(*built, earlier ? &earlier->value : nullptr);
    }
    rulesId = m_gameRules ? m_gameRules->id : rulesFittingSheets(includedSheets(), collection.ruleSets()).id;
    if (!needsEncoding(m_bytes))
        return;
    if (Library* library = collection.library())
        encoding = library->preference(encodingPreference)["name"].toString();
    readBytesAgain(sheets.front().isList() ? TextForm::List : TextForm::Table);
}

std::vector<RuleSet> ImportDraft::offeredRules() const
{
    std::vector<RuleSet> offered = m_collection->ruleSets();
    if (m_gameRules && !findById(offered, m_gameRules->id))
        offered.insert(offered.begin(), *m_gameRules)->name = local.say("New: %1", m_gameRules->name).toStdString();
    return offered;
}

const RuleSet& ImportDraft::rules() const
{
    return m_gameRules && m_gameRules->id == rulesId ? *m_gameRules : m_collection->rulesWithId(rulesId);
}

TaughtTypes& ImportDraft::taughtTypes()
{
    const auto [taught, isNew] = m_taught.try_emplace(rules().id);
    if (isNew && m_collection->library())
        taught->second = battlesheet::taughtTypes(*m_collection->library(), rules().id);
    return taught->second;
}

std::vector<const ArmySheet*> ImportDraft::includedSheets() const
{
    std::vector<const ArmySheet*> chosen;
    for (const std::size_t place : included)
        chosen.push_back(&sheets[place]);
    return chosen;
}

QStringList ImportDraft::encodingSamples() const
{
    const auto odd =
        std::ranges::find_if(m_bytes, [](char byte) { return static_cast<uchar>(byte) >= 0x80; }) - m_bytes.cbegin();
    constexpr qsizetype lettersBefore = 20;
    const qsizetype start = std::max(m_bytes.lastIndexOf('\n', odd) + 1, odd - lettersBefore);
    const QByteArray sample = m_bytes.mid(start, limits::nameLength).split('\n').first();
    QStringList samples;
    for (const QString& name : commonEncodings())
        samples << name + ": " + shortened(decodeTextAs(sample, name).value_or("?"));
    return samples;
}

void ImportDraft::readBytesAgain(TextForm form)
{
    auto fresh = readSheets(m_bytes, {encoding, form});
    if (!fresh) {
        m_unreadable = encoding.isEmpty() && needsEncoding(m_bytes)
                           ? Error{local.tr("This text is not UTF-8. Choose the encoding in which it reads rightly.")}
                           : fresh.error();
        return;
    }
    m_unreadable.reset();
    ArmySheet& sheet = sheets.front();
    ArmySheet& again = fresh->front();
    // Another encoding changes the letters, and leaves every line where it was.
    if (again.isList() == sheet.isList()) {
        again.corrections = sheet.corrections;
        if (again.layout.columns.size() == sheet.layout.columns.size() && again.layout.header == sheet.layout.header)
            again.layout = sheet.layout;
    }
    sheet = std::move(again);
}

ImportedArmies ImportDraft::read(std::optional<BareMeasure> tried)
{
    if (m_unreadable)
        return {.remarks = {{0, m_unreadable->message(), true}}};
    if (included.empty())
        return {.remarks = {{0, local.tr("No sheet is chosen."), true}}};
    return importSheets(includedSheets(), rules(),
                        {m_armyName, {}, taughtTypes(), menPerFigure, tried ? tried : numbers});
}

Result<> ImportDraft::storeRules()
{
    if (!m_gameRules || rulesId != m_gameRules->id)
        return {};
    const LibraryItem<RuleSet>* earlier = m_collection->houseRuleSet(m_gameRules->id);
    if (!earlier)
        return m_collection->add(*m_gameRules).map([](DocumentId) {});
    const DocumentId id = earlier->id;
    // It may have been edited, or joined by another file, since this one was opened.
    return m_collection->save(id, rulesForGameOf(*sheets.front().built, &earlier->value)).and_then([&] {
        return m_collection->setDeleted<RuleSet>(id, false);
    });
}

Result<DocumentId> ImportDraft::store(const std::vector<Army>& armies)
{
    std::vector<ArmyList> lists;
    for (const Army& army : armies)
        lists.push_back({rules().id, army});
    Library* library = m_collection->library();
    const Result<> remembered = library ? teachTypes(*library, rules().id, taughtTypes()) : Result<>();
    // If this is not stored, it is only asked again.
    if (library && !encoding.isEmpty())
        std::ignore = library->setPreference(encodingPreference, {{"name", encoding}});
    return remembered.and_then([this] { return storeRules(); }).and_then([&] {
        return m_collection->addAll(std::move(lists));
    });
}

} // namespace battlesheet
