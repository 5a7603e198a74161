package boards

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
)

func TestEachGameHasAView(t *testing.T) {
	for game := range match.GameCount {
		setup := match.Setup{Mode: match.Solo, Seats: [logic.MaxSeats]match.Seat{{Rules: game.DefaultRules(match.Solo)}}}
		if newBoardView(match.NewRound(&setup, 1).Board[0], &seatView{arena: &view.Arena{Setup: &setup}}) == nil {
			t.Errorf("Adding a game, step 4: newBoardView has no case for %q", game)
		}
	}
}
