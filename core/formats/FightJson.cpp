#include "formats/FightJson.h"

#include "formats/ActionJson.h"
#include "formats/EntryJson.h"
#include "text/StoredWords.h"

namespace battlesheet {

void fields(Fields& object, QuestionKey& key)
{
    object.need("kind", key.kind);
    object.may("name", key.name.text);
    // Format 2 gave every choice the name of the first throw.
    if (key.kind != QuestionKey::Kind::Throw)
        key.name = {};
    object.need("who", key.who);
    object.may("repeat", key.repeat, Within{.lowest = 0});
}

void fields(Fields& object, NamedAnswer& named)
{
    object.need("question", named.question);
    object.need("answer", named.answer);
    int id = qToUnderlying(named.id);
    object.may("id", id);
    named.id = AnswerId{id};
    object.mayDiffer("by", named.by, 0);
    object.may("handful", named.handful);
}

void fields(Fields& object, EarlyAnswer& early)
{
    fields(object, early.answer);
    object.may("for", early.side);
    object.mayDiffer("by", early.by, 0);
}

void fields(Fields& object, NamedNumber& named)
{
    object.need("question", named.question);
    object.need("number", named.number);
}

void fields(Fields& object, FightDraft& draft)
{
    object.need("action", draft.action);
    object.may("answers", draft.answers);
    object.may("early", draft.early);
    object.may("seen", draft.seen);
    object.may("actionsSeen", draft.actionsSeen, Within{.lowest = 0});
    object.may("by", draft.by);
    object.may("id", draft.id);
    object.may("number", draft.number, Within{0, limits::openFights});
    object.may("answersEver", draft.answersEver, Within{0, 1'000'000'000});
    object.may("changedBy", draft.changedBy);
    object.mayDiffer("joined", draft.isJoined, false);
}

} // namespace battlesheet
