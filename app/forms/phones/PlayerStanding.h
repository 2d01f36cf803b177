#pragma once

#include "phones/PhoneServer.h"
#include "widgets/common/Labels.h"

// How each player stands in this half-bound, as the laptop shows it.

namespace battlesheet {

/// "● connected", or for how long it has been silent.
QString connectionText(const PhoneServer& server, const PhoneSeat& seat);
/// "✓ done", or what the player waits for.
QString standingText(const PhoneServer& server, SideIndex side, const std::string& player);

/// Beside the battle while phones are served: who is not done, and what each waits for.
class NotDoneLine : public Label {
public:
    explicit NotDoneLine(const PhoneServer& server);

private:
    void refresh();

    const PhoneServer& m_server;
};

} // namespace battlesheet
