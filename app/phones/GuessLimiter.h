#pragma once

#include <QString>

#include <chrono>
#include <map>

namespace battlesheet {

/// Slows the guessing of codes. Each address has an allowance of wrong ones, which comes back with time, and so have
/// all addresses together. At 30 a minute, one of three codes among 31^6 takes some 18 years to find.
class GuessLimiter {
public:
    using Time = std::chrono::steady_clock::time_point;

    bool mayTry(const QString& peer, Time now) const;
    void noteWrong(const QString& peer, Time now);

private:
    /// When the allowance will be whole again.
    std::map<QString, Time> m_ofPeer;
    Time m_ofAll;
};

} // namespace battlesheet
