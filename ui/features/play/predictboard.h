#pragma once

#include "features/play/prediction.h"
#include "widgets/appearance.h"
#include "widgets/boardview.h"

namespace nqueens {

// The question's position, with the marks that the answers have left.
class PredictBoard final : public BoardView
{
public:
    PredictBoard(const Prediction &prediction, const Playback &playback,
                 const Appearance &appearance)
        : m_prediction(prediction), m_playback(playback), m_appearance(appearance)
    {}

protected:
    Scene scene() const override { return m_appearance.scene(m_playback); }
    void paintBoard(QPainter &painter, const BoardLayout &layout,
                    const Scene &scene) const override;

private:
    const Prediction &m_prediction;
    const Playback &m_playback;
    const Appearance &m_appearance;
};

// A disc for each question of the round, with its outcome.
void paintOutcomes(QPainter &painter, const QRectF &area, const Theme &theme,
                   const Prediction &prediction);

} // namespace nqueens
