#pragma once

#include "core/saver.h"
#include "features/marking/savedmarks.h"
#include <map>

namespace nqueens {

// Holds the marks of the class that is open, and takes in what another window has saved. What could
// not be saved is held until it can, even once another class is open.
class MarksKeeper final : public QObject
{
    Q_OBJECT

public:
    void open(const QString &place, const SavedMarks &stored);
    SavedMarks marks() const { return m_open != nullptr ? m_open->wanted : SavedMarks(); }
    void change(const SavedMarks &marks);
    void synchronise();

    // Why the marks are not saved, if they are not.
    QString trouble() const;
    bool isBusy() const;

signals:
    void changedElsewhere();
    void troubleChanged();

private:
    struct Kept
    {
        Kept(const QString &place, const SavedMarks &marks);

        SavedMarks stored;
        SavedMarks wanted;
        bool hasNews = false; // from another window
        Saver saver;
    };

    std::map<QString, Kept> m_classes; // by place
    Kept *m_open = nullptr;
};

} // namespace nqueens
