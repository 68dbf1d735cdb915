#pragma once

#include "features/marking/dialog/markingsession.h"
#include <QWidget>

namespace nqueens {

class ProgressStrip;

// The buttons that save a class's grade sheet and its feedback.
class GradeOutput final : public QWidget
{
    Q_OBJECT

public:
    GradeOutput(MarkingSession &session, ProgressStrip &strip);

    Job &saving() { return m_saving; }

private:
    const Gradebook &book() const { return m_session.book(); }
    void addButtons();
    void offerSaving();
    void warnFirst(const QStringList &warnings, const std::function<void()> &proceed);
    void fillSheet(const QString &path);
    void save(const QString &title, const QString &name,
              const std::function<void(const Gradebook &, const QString &, const Task &)> &write,
              std::optional<double> fullPoints = {});

    MarkingSession &m_session;
    ProgressStrip &m_strip;
    QStringList m_savedFiles;
    Job m_saving;
};

} // namespace nqueens
