// What only a process of its own can show: starting up, memory, and actions through `play`.

#include "Baselines.h"
#include "Bench.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>

namespace battlesheet::bench {
namespace {

struct Start {
    double milliseconds = 0;
    double megabytes = 0;
};

/// From starting a program of start/ to its first paint, which it reports with its peak memory.
Start startOf(const QString& program, const QString& library)
{
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(QCoreApplication::applicationDirPath() + u'/' + program, {library, scratchFile("settings")});
    if (!process.waitForReadyRead(120'000))
        qFatal("%s did not paint.", qPrintable(program));
    const Start start{static_cast<double>(timer.nsecsElapsed()) / 1e6, process.readAll().trimmed().toDouble() / 1024};
    process.waitForFinished();
    return start;
}

/// The medians of several starts of each, taken by turns.
std::vector<Start> startsOf(const std::vector<std::pair<QString, QString>>& programs)
{
    constexpr int rounds = 31;
    std::vector<std::vector<Start>> all(programs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t each = 0; each < programs.size(); ++each)
            all[each].push_back(startOf(programs[each].first, programs[each].second));
    }
    std::vector<Start> medians;
    for (std::vector<Start>& starts : all) {
        std::ranges::sort(starts, {}, &Start::milliseconds);
        medians.push_back(starts[rounds / 2]);
    }
    return medians;
}

void measureStart()
{
    const std::vector<Start> starts = startsOf({{"bare-window", {}},
                                                {"battle-window", playedLibrary("evening", 1, 300)},
                                                {"battle-window", playedLibrary("tenth", 1, 1'000)},
                                                {"battle-window", playedLibrary("whole", 10, 10'000)}});
    const auto [bare, evening, tenth, whole] = std::tie(starts[0], starts[1], starts[2], starts[3]);
    atMost("Start to a painted battle of 72 units and 300 actions, against a bare QMainWindow",
           {evening.milliseconds, bare.milliseconds}, 2.5);
    atMost("Its peak memory, likewise", {evening.megabytes, bare.megabytes}, 2, "MB");
    atMost("Start with 720 units and 10,000 actions, against a tenth of each, both less the bare window",
           {whole.milliseconds - bare.milliseconds, tenth.milliseconds - bare.milliseconds}, 10);
    atMost("Its peak memory, likewise", {whole.megabytes - bare.megabytes, tenth.megabytes - bare.megabytes}, 10, "MB");
}

/// A running `battlesheet-cli play`, sent one shot or its undo at a time.
class Script {
public:
    explicit Script(const QString& library) { m_process.start(CLI_PROGRAM, {"play", "--library", library}); }
    ~Script()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Script)

    void send(const QByteArray& line)
    {
        m_process.write(line + '\n');
        if (!m_process.waitForReadyRead() || !m_process.readAll().contains("\"ok\":true"))
            qFatal("This was refused: %s", line.constData());
    }

private:
    QProcess m_process;
};

void measurePlay()
{
    // Two fresh units, so that the same shot can be fired in any battle. Only the shot is timed, and not its undo.
    const auto prepare = [](Script& script, const QByteArray& enemyTroop) {
        script.send(R"({"do":"reinforce","troop":"A","unit":{"id":"x","type":"light-infantry","stands":3}})");
        script.send(R"({"do":"reinforce","troop":")" + enemyTroop +
                    R"(","unit":{"id":"y","type":"light-infantry","stands":3}})");
    };
    const auto shot = [](Script& script) {
        const double taken = milliseconds(1, [&] { script.send(R"({"do":"fire","unit":"x","target":"y"})"); });
        script.send(R"({"do":"undo"})");
        return taken;
    };
    Script usual(playedLibrary("play", 1, 1'000));
    Script large(playedLibrary("play-large", 10, 10'000));
    prepare(usual, "G");
    prepare(large, "DA");

    BareCommit commit;
    std::array<std::vector<double>, 3> times;
    for (int round = 0; round < 400; ++round) {
        times[0].push_back(milliseconds(1, std::ref(commit)));
        times[1].push_back(shot(usual));
        times[2].push_back(shot(large));
    }
    atMost("A shot through `play`, to its answer, against a bare commit", {median(times[1]), median(times[0])}, 2);
    atMost("The same with 720 units and 10,000 actions, against 72 and 1,000", {median(times[2]), median(times[1])},
           1.3);
}

const Benchmark start("start", measureStart);
const Benchmark play("play", measurePlay);

} // namespace
} // namespace battlesheet::bench
