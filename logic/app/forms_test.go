package app

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/training"
)

var hintedGames = flag.Int("hinted-games", 1, "that follow the hint, for each form and rule set")

// formPictures are the ghosts as the screen letters them, in the order of settings.FormNames.
var formPictures = [...]string{
	1: ".BCD.. .ABCD. .ABCD. .ABCD.",
	2: ".BCD.. .ABCD. ABCDE. ABCDE.",
	3: "ABCD.. AABCD. BBCCDD",
}

// compareWithPicture counts a form's empty cells. It is broken if a letter has
// two colours, or shares one with the next letter, which it touches in every form.
func compareWithPicture(picture string, field *puyo.Field) (empty int, broken bool) {
	colours := map[rune]puyo.Cell{}
	rows := strings.Fields(picture)
	for i, row := range rows {
		for x, letter := range row {
			colour := field.At(x, len(rows)-1-i)
			if letter == '.' {
				continue
			}
			if colour == puyo.Empty {
				empty++
				continue
			}
			earlier, chosen := colours[letter]
			if chosen && earlier != colour || colours[letter-1] == colour || colours[letter+1] == colour {
				broken = true
			}
			colours[letter] = colour
		}
	}
	return empty, broken
}

// trainWithHint starts training with the hint on, and with pieces that hang.
func (r *rig) trainWithHint(game match.Game, preset string, seed uint64) {
	r.Settings.Training.Hint = true
	r.Settings.Training.Gravity = false
	r.Settings.Training.StepChains = false
	setup := setupOf(match.Training, game, match.Human)
	rules, err := match.Preset(game, preset)
	must(r.tb, err)
	setup.Seats[0].Rules = rules
	r.Play(setup, seed, nil)
}

// followHint plays the pair in the air where the hint shows it, and waits for the next.
func (r *rig) followHint() {
	session := r.training()
	r.until("a hint", func() bool { return session.Hinted })
	moments := session.Moments()
	pair := session.Hint.Piece
	board, _ := r.round().Board[0].(*puyo.Board)
	board.Play(pair.Move().Step(pair.Colours))
	r.until("the next pair", func() bool { return session.Moments() > moments })
}

func TestFollowingTheHintBuildsEachForm(t *testing.T) {
	const mostPairs = 50 // a deal may hold back the colour of the last cells for long
	for form := 1; form < len(formPictures); form++ {
		for _, preset := range []string{"tsu", "classic"} {
			for game := range *hintedGames {
				seed := uint64(100*form + game)
				t.Run(fmt.Sprint(settings.FormNames[form], " ", preset, " ", seed), func(t *testing.T) {
					r := newRig(t)
					r.Settings.Training.Form = uint8(form)
					r.trainWithHint(match.Puyo, preset, seed)
					for pairs := 1; pairs <= mostPairs; pairs++ {
						r.followHint()
						field := r.state(0).Field
						empty, broken := compareWithPicture(formPictures[form], &field)
						if broken {
							t.Fatalf("pair %d broke it: %v", pairs, field.Rows())
						}
						if empty == 0 {
							t.Logf("built with %d pairs", pairs)
							return
						}
					}
					t.Errorf("it is not built after %d pairs", mostPairs)
				})
			}
		}
	}
}

func TestTheHintChangesWithTheGhosts(t *testing.T) {
	r := newRig(t)
	r.trainWithHint(match.Puyo, "tsu", 1)
	session := r.training()
	r.until("a hint", func() bool { return session.Hinted })
	r.Settings.Training.Form = 3
	r.tick()
	equal(t, "the old hint is still shown", session.Hinted, false)
}

// followBlocksHint holds if the hint says so, and locks the piece where it shows.
func (r *rig) followBlocksHint() {
	stacking := r.stacking()
	r.until("a hint", func() bool { return stacking.Hinted })
	hint := stacking.Hint
	if hint.Kind != r.piece().Kind {
		r.in.Slots[0].Pad.Pressed = logic.Hold
		r.tick()
	}
	for r.piece().State != hint.State {
		r.in.Slots[0].Pad.Pressed = logic.Clockwise
		r.wait(2)
	}
	for r.piece().X != hint.X {
		r.in.Slots[0].Pad.Pressed = logic.Left
		if r.piece().X < hint.X {
			r.in.Slots[0].Pad.Pressed = logic.Right
		}
		r.wait(2)
	}
	r.wait(logic.TicksPerSecond / 2)
	r.in.Slots[0].Pad.Pressed = logic.HardDrop
	r.wait(logic.TicksPerSecond / 2)
}

func TestFollowingTheHintBuildsEachOpener(t *testing.T) {
	// In each bag, a piece comes before its place is ready, or has none, and so must be held.
	for _, c := range []struct {
		opener uint8
		bag    string
		pieces int
	}{
		{1, "ZILOSJT", 6},
		{2, "JIOLZTS", 6},
		{3, "SLOJIZT", 7},
	} {
		r := newRig(t)
		r.Settings.Training.Opener = c.opener
		r.trainWithHint(match.Tetro, "modern", 1)
		r.stacking().SetPages([]tetro.Page{{Position: tetro.Position{Queue: c.bag}}})
		for range c.pieces {
			r.followBlocksHint()
		}
		if r.blocks().Position(0).Cells != training.Openers[c.opener] {
			t.Errorf("%s is not built from %s", settings.OpenerNames[c.opener], c.bag)
		}
	}
}
