#pragma once

#include <QByteArray>

#include <random>

namespace nqueens::test {

// A few random cuts, copies and changed bytes.
inline QByteArray mutated(QByteArray bytes, std::mt19937 &random)
{
    const QByteArray telling = "0123456789-[]{}(),.:;\"Q*/| \n\r\t";
    for (auto changes = 1 + random() % 4; changes > 0 && !bytes.isEmpty(); --changes) {
        const auto at = qsizetype(random() % bytes.size());
        const auto length = qsizetype(1 + random() % 24);
        switch (random() % 5) {
        case 0:
            bytes.remove(at, length);
            break;
        case 1:
            bytes.insert(at, bytes.mid(qsizetype(random() % bytes.size()), length));
            break;
        case 2:
            bytes[at] = char(random());
            break;
        default:
            const char added = telling[qsizetype(random() % telling.size())];
            bytes.insert(at, random() % 4 == 0 ? length : 1, added);
        }
    }
    return bytes;
}

} // namespace nqueens::test
