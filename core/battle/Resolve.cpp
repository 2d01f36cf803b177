#include "battle/Resolve.h"

#include "battle/play/Procedures.h"

namespace battlesheet {

void play(Exchange& exchange, const Action& action)
{
    std::visit([&](const auto& each) { play(exchange, each); }, action);
}

Resolution resolve(const Battle& battle, const Action& action, const Answerer& answerer)
{
    Exchange exchange(battle, answerer);
    play(exchange, action);
    noteBreaks(exchange, battle);
    return std::move(exchange).finish();
}

} // namespace battlesheet
