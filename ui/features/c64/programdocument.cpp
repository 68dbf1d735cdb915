#include "features/c64/programdocument.h"

#include "core/text.h"
#include "core/textfile.h"
#include "features/c64/programs.h"

namespace nqueens {
namespace {

class ProgramDocument final : public Document
{
public:
    Traits traits() const override { return {}; }

    QList<Format> formats(const ExportRequest &) const override
    {
        return {{"prg", "prg", Text::tr("Machine code (.prg)"), C64Program::MachineCode},
                {"basicPrg", "prg", Text::tr("BASIC (.prg)"), C64Program::Basic}};
    }

    // It is typed on the machine, so it is short and never translated.
    QString fileName(const ExportRequest &, bool) const override { return "queens"; }
    QString describe(const ExportRequest &) const override { return Text::tr("A program"); }
    QString remark(const ExportRequest &) const override
    {
        return Text::tr("Open it in an emulator such as VICE, or load it on a real C64.");
    }

    void writeRecords(const ExportRequest &request, QIODevice &output, const Task &) const override
    {
        output.write(isBasic(request) ? basicProgram() : machineCodeProgram());
    }

    QString text(const ExportRequest &request, const Task &) const override
    {
        return isBasic(request) ? basicListing()
                                : QString::fromUtf8(readTextFile(":/c64/queens.s", 1));
    }

private:
    static bool isBasic(const ExportRequest &request)
    {
        return std::get<C64Program>(request.format.kind) == C64Program::Basic;
    }
};

} // namespace

ExportSource c64ProgramSource()
{
    return {"c64Program",
            Text::tr("A program for a real C64"),
            {.document = std::make_shared<ProgramDocument>()}};
}

} // namespace nqueens
