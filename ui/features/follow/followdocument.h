#pragma once

#include "backtracking/stepsdocument.h"
#include "features/follow/followpainter.h"
#include "features/follow/followsetting.h"

namespace nqueens {

// Steps of a followed program, as pictures.
class FollowDocument final : public StepsDocument
{
public:
    FollowDocument(SharedOutput followed, KeptOutput kept)
        : m_followed(std::move(followed)), m_kept(std::move(kept))
    {}

    Traits traits() const override;
    QList<Format> formats(const ExportRequest &request) const override;
    QString fileName(const ExportRequest &request, bool isRange) const override;
    Storyboard shoot(const ExportRequest &request, const Task &task) const override;
    QString text(const ExportRequest &request, const Task &task) const override;

private:
    SharedOutput m_followed;
    KeptOutput m_kept;
};

} // namespace nqueens
