#include "formats/ExchangeJson.h"

#include "formats/ActionJson.h"
#include "formats/EntryJson.h"
#include "text/StoredWords.h"

namespace battlesheet {

void fields(Fields& object, QuestionKey& key)
{
    object.need("kind", key.kind);
    object.may("name", key.name);
    object.need("who", key.who);
    object.may("repeat", key.repeat, Within{.lowest = 0});
}

void fields(Fields& object, NamedAnswer& named)
{
    object.need("question", named.question);
    object.need("answer", named.answer);
}

void fields(Fields& object, NamedNumber& named)
{
    object.need("question", named.question);
    object.need("number", named.number);
}

void fields(Fields& object, ExchangeDraft& draft)
{
    object.need("action", draft.action);
    object.may("answers", draft.answers);
    object.may("early", draft.early);
    object.may("seen", draft.seen);
    object.may("actionsSeen", draft.actionsSeen, Within{.lowest = 0});
    object.may("by", draft.by);
}

} // namespace battlesheet
