#pragma once

#include "backtracking/playback.h"
#include "features/play/prediction.h"
#include "show/boardpicture.h"
#include "widgets/appearance.h"
#include "widgets/boardview.h"

namespace nqueens {

// The question's position, with the marks that the answers have left.
class PredictBoard final : public BoardView
{
public:
    PredictBoard(const Prediction &prediction, const Playback &playback,
                 const Appearance &appearance)
        : BoardView(appearance), m_prediction(prediction), m_playback(playback)
    {}

protected:
    BoardPicture picture() const override;

private:
    const Prediction &m_prediction;
    const Playback &m_playback;
};

// A disc for each question of the round, with its outcome.
void paintOutcomes(QPainter &painter, const QRectF &area, const Theme &theme,
                   const Prediction &prediction);

} // namespace nqueens
