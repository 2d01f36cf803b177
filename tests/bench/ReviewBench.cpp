#include "Baselines.h"
#include "Bench.h"
#include "Desk.h"
#include "forms/review/ReplayPage.h"
#include "forms/review/SessionsPage.h"

namespace battlesheet::bench {
namespace {

constexpr QSize laptop(1366, 768);

/// A workspace on a library of its own.
std::unique_ptr<Workspace> workspaceIn(const QString& name)
{
    auto workspace = std::make_unique<Workspace>(scratchFile(name + ".sqlite"));
    workspace->open();
    return workspace;
}

std::unique_ptr<Workspace> withSessions(int count)
{
    auto workspace = workspaceIn("sessions-" + QString::number(count));
    const Scenario scenario = fixtures::sample("club-night");
    const auto fill = [&]() -> Result<> {
        for (int number = 0; number < count; ++number)
            Session::start(workspace->library(), scenario).value();
        return {};
    };
    if (const auto filled = workspace->library().database().transaction(fill); !filled)
        qFatal("%s", qPrintable(filled.error().message()));
    return workspace;
}

/// From asking for the page to its first paint.
void openList(Workspace& workspace)
{
    SessionsPage page(workspace);
    page.resize(laptop);
    page.show();
    fixtures::Desk::settle();
}

void measureReview()
{
    const auto many = withSessions(1000);
    const auto few = withSessions(10);
    atMost("Opening the list of 1,000 sessions, against 10",
           compare(61, [&] { openList(*many); }, [&] { openList(*few); }), 2);

    const Scenario scenario = fixtures::sample("club-night");
    const auto workspace = workspaceIn("replay");
    const auto replayOf = [&](int actions) {
        auto page = std::make_unique<ReplayPage>(
            *workspace, Session::start(workspace->library(), scenario, seededPlay(scenario, actions)).value());
        page->resize(laptop);
        page->show();
        fixtures::Desk::settle();
        return page;
    };
    const auto longer = replayOf(10'000);
    const auto shorter = replayOf(1'000);
    Generator generator(2);
    const auto seek = [&](ReplayPage& page) {
        page.seek(generator.below(page.session().history().size()));
        fixtures::Desk::settle();
    };
    atMost("A seek and its repaint in 10,000 actions, against 1,000",
           compare(101, [&] { seek(*longer); }, [&] { seek(*shorter); }), 2);
}

const Benchmark review("review", measureReview);

} // namespace
} // namespace battlesheet::bench
