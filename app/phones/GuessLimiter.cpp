#include "phones/GuessLimiter.h"

#include <algorithm>

namespace battlesheet {

namespace {

constexpr std::chrono::seconds costToPeer{6};
constexpr std::chrono::seconds costToAll{2};
constexpr std::chrono::seconds guessAllowance{54};

} // namespace

bool GuessLimiter::mayTry(const QString& peer, Time now) const
{
    const auto own = m_ofPeer.find(peer);
    return m_ofAll <= now + guessAllowance && (own == m_ofPeer.end() || own->second <= now + guessAllowance);
}

void GuessLimiter::noteWrong(const QString& peer, Time now)
{
    std::erase_if(m_ofPeer, [now](const auto& each) { return each.second <= now; });
    m_ofPeer[peer] = std::max(m_ofPeer[peer], now) + costToPeer;
    m_ofAll = std::max(m_ofAll, now) + costToAll;
}

} // namespace battlesheet
