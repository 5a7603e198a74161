package app

import (
	"slices"
	"testing"

	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// reviewRig has played a round in which P1 ruins a 3-chain with the first pair, and then tops out.
func reviewRig(t *testing.T) *rig {
	r, setup := newRig(t), twoPeople()
	setup.FirstTo, setup.Field = 1, fieldOf(t, "O.....", "OO.BG.", "OO.RBG", "OOORBG", "OOORBG")
	r.begin(setup)
	r.lose(input.LeftKeys)
	r.awaitMenu()
	r.wait(shell.LateTicks)
	return r
}

func TestTheReviewShowsTheLosersFaultAndLetsThemTryItAgain(t *testing.T) {
	r := reviewRig(t)
	r.choose("Review")
	equal(t, "whose", r.item("Player").Value, "P1")
	equal(t, "first fault", r.Menu().Items[r.Menu().Cursor].Value, "Topped out")
	r.keys("Down")
	equal(t, "second fault", r.Menu().Items[r.Menu().Cursor].Value, "Chain cut")
	r.keys("Enter")
	r.wantScreen("play")
	equal(t, "the better move is shown for piece", r.retry().Piece, r.state(0).Pieces+1)
	r.countIn()
	r.lose(input.LeftKeys)
	r.awaitMenu()
	equal(t, "replays", len(r.files), 1)
	r.wait(shell.LateTicks)
	r.keys("Left Bracket")
	r.choose("Back")
	r.wantScreen("Review")
}

func TestTheListOfReplaysLeadsToAReviewOfAnyGame(t *testing.T) {
	for _, game := range match.Games(match.Solo) {
		r := newRig(t)
		r.begin(setupOf(match.Solo, game, match.Random))
		r.wait(400)
		r = r.relaunch()
		r.choose("Replays")
		r.keys("Right Bracket")
		r.wantScreen("Review")
		said := slices.ContainsFunc(r.Menu().Panels, func(p menu.Panel) bool { return p.Body == english(text.OnlyRensa) })
		equal(t, game.String()+" has no moves judged", said, game != match.Puyo)
	}
}
