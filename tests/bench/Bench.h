#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace battlesheet::bench {

using Work = std::function<void()>;

/// One at namespace scope adds a benchmark: `const Benchmark odds("odds", measureOdds);`
struct Benchmark {
    Benchmark(const char* name, Work run);
};

/// Median milliseconds of one call.
struct Timing {
    double measured = 0;
    double baseline = 0;
};

/// Runs the two by turns, so that a busy moment on the machine slows both alike.
Timing compare(int rounds, const Work& measured, const Work& baseline);
double milliseconds(int rounds, const Work& work);
double median(std::vector<double> values);

// Each prints one row of the table.
void atMost(const QString& what, Timing timing, double ratio, const char* unit = "ms");
void timesFaster(const QString& what, Timing timing, double ratio);
void figure(const QString& what, double value, const char* unit = "ms");

/// A file in a folder that is removed when the program ends.
QString scratchFile(const QString& name);

} // namespace battlesheet::bench
