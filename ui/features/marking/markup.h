#pragma once

#include "features/marking/handedfile.h"

// Text that a learning platform or a notebook has wrapped. All of it is UTF-8.
namespace nqueens {

bool isWebPage(const QByteArray &text);
// What a browser would show. Throws a Failure.
Content textOfWebPage(const QByteArray &page);

bool isNotebook(const QByteArray &text);
// What its cells printed, without their code. Throws a Failure.
Content outputsOfNotebook(const QByteArray &notebook);

} // namespace nqueens
