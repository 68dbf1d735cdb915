#include "measure.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char *argv[])
{
    using namespace nqueens::benchmark;
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QCoreApplication::setOrganizationName("nqueens-benchmark");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const std::vector<std::pair<QString, void (*)()>> sections{
        {"kernel", kernel},         {"listing", listing},    {"counting", counting},
        {"repair", repairing},      {"marking", marking},    {"follow", following},
        {"files", files},           {"start", firstPicture}, {"speed", topSpeed},
        {"panes", allPanes},        {"guided", guidedPace},  {"c64", c64},
        {"prg", machineCode},       {"export", exporting},   {"gallery", gallery},
        {"seeking", seeking},       {"methods", methods},    {"compare", comparing},
        {"million", millionQueens}, {"endurance", endurance}};
    const QStringList wanted = QApplication::arguments().mid(1);
    int done = 0;
    for (const auto &[name, run] : sections) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            std::puts(qPrintable(name));
            run();
            ++done;
        }
    }
    if (done < wanted.size()) {
        std::fputs("The sections are:", stderr);
        for (const auto &[name, run] : sections)
            std::fprintf(stderr, " %s", qPrintable(name));
        std::fputs("\n", stderr);
        return 2;
    }
    return 0;
}
