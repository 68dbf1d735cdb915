#pragma once

#include <QObject>

#include <exception>

namespace nqueens {

// Tells the window of failures in work that has nobody of its own to tell, such as indexing.
class Mishaps final : public QObject
{
    Q_OBJECT

public:
    static Mishaps &all();
    static void report(const QString &message) { emit all().reported(message); }
    static QString describe(const std::exception &error);

signals:
    void reported(const QString &message);
};

} // namespace nqueens
