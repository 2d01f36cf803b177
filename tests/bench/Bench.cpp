#include "Bench.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <map>

namespace battlesheet::bench {
namespace {

std::map<QString, Work>& benchmarks()
{
    static std::map<QString, Work> all;
    return all;
}

int missed = 0;

double timeOf(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void row(const QString& what, Timing timing, const char* unit, double ratio, const QString& target, bool met)
{
    missed += met ? 0 : 1;
    std::printf("| %s | %.3g %s | %.3g %s | %.3g | %s%s |\n", qPrintable(what), timing.measured, unit, timing.baseline,
                unit, ratio, qPrintable(target), met ? "" : ", MISSED");
    std::fflush(stdout);
}

} // namespace

Benchmark::Benchmark(const char* name, Work run)
{
    benchmarks()[name] = std::move(run);
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

Timing compare(int rounds, const Work& measured, const Work& baseline)
{
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(timeOf(measured));
        theirs.push_back(timeOf(baseline));
    }
    return {median(ours), median(theirs)};
}

double milliseconds(int rounds, const Work& work)
{
    return compare(rounds, work, [] {}).measured;
}

void atMost(const QString& what, Timing timing, double ratio, const char* unit)
{
    const double found = timing.measured / timing.baseline;
    row(what, timing, unit, found, QString("at most %1").arg(ratio), found <= ratio);
}

void timesFaster(const QString& what, Timing timing, double ratio)
{
    const double found = timing.baseline / timing.measured;
    row(what, timing, "ms", found, QString("at least %1 times faster").arg(ratio), found >= ratio);
}

void figure(const QString& what, double value, const char* unit)
{
    std::printf("| %s | %.3g %s | | | |\n", qPrintable(what), value, unit);
}

QString scratchFile(const QString& name)
{
    // Beside the program, since a temporary folder may be in memory, where a commit costs nothing.
    static const QTemporaryDir folder(QCoreApplication::applicationDirPath() + "/scratch");
    return folder.filePath(name);
}

} // namespace battlesheet::bench

int main(int argc, char* argv[])
{
    using namespace battlesheet::bench;

    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratchFile("settings"));
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const QString& name : wanted) {
        if (!benchmarks().contains(name)) {
            std::fprintf(stderr, "There is no benchmark \"%s\".\n", qPrintable(name));
            return 2;
        }
    }

    std::puts("| what | measured | baseline | ratio | target |\n|---|---|---|---|---|");
    for (const auto& [name, run] : benchmarks()) {
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    }
    return missed == 0 ? 0 : 1;
}
