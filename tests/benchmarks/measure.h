#pragma once

#include <QStringList>

#include <functional>

namespace nqueens::benchmark {

void report(const QString &what, double value, const char *unit);

// The quickest of a few runs: whatever else the computer does can only add time.
double secondsFor(const std::function<void()> &work, int runs = 3);

// For size 16, measured once.
double baselineSeconds();

struct Usage
{
    double seconds = 0;
    double megabytes = 0; // resident, at the peak
};

// Runs the built program with its output thrown away. It must end with this status.
Usage runProgram(const QStringList &arguments, int runs = 3, const char *simd = "", int status = 0);

// Of this process.
double residentMegabytes();
double processorSeconds();

// The sections, each a few measurements that belong together.
void kernel();
void listing();
void seeking();
void methods();
void counting();
void repairing();
void marking();
void following();
void files();
void firstPicture();
void topSpeed();
void allPanes();
void guidedPace();
void comparing();
void millionQueens();
void endurance();
void c64();
void machineCode();
void gallery();
void exporting();

} // namespace nqueens::benchmark
