package replay

import (
	"os"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// roller rolls over left and right, so that one is often released while the other is new.
type roller struct {
	random logic.Rand
	held   logic.Buttons
}

func (r *roller) Buttons(logic.View) logic.Pad {
	var flipped logic.Buttons
	for _, button := range []logic.Buttons{logic.Left, logic.Right, logic.Down} {
		flipped |= button.If(r.random.Chance(15))
	}
	r.held ^= flipped
	return logic.Pad{Held: r.held, Pressed: r.held & flipped}
}

// rolledMatch is five rounds of Rensa against Blocks, from a field of four colours.
func rolledMatch() *Replay {
	setup := setupOf(match.Versus, "puyo:tsu", "tetro:modern")
	setup.Field = must(puyo.ParseRows("RRBBYY", "GGYYRR"))
	rp := &Replay{Setup: *setup}
	for seed := range uint64(5) {
		round, rec := match.NewRound(setup, seed), NewRecording(seed)
		runner := match.Runner{Round: round}
		for seat := range runner.Players {
			runner.Players[seat] = &roller{random: logic.NewRand(2*seed+uint64(seat), logic.PieceStream)}
		}
		for !round.Over {
			pads := runner.Step(nil)
			rec.Note(round, pads)
		}
		rp.Rounds = append(rp.Rounds, rec)
	}
	return rp
}

// storedRolledMatch reads that match as a release of some format recorded it. The files never change.
func storedRolledMatch(t *testing.T, name string) *Replay {
	t.Helper()
	path := fixturePath(name)
	if _, err := os.Stat(path); err != nil && *updateFixtures {
		if err := os.WriteFile(path, must(rolledMatch().Encode()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return must(Decode(must(os.ReadFile(path))))
}

func TestEachFormatPlaysWithItsOwnQuirks(t *testing.T) {
	for _, name := range []string{"v2-rolled", "v3-rolled"} {
		rp := storedRolledMatch(t, name)
		if err := rp.Verify(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		// Taking over from an old round stores its start in today's format.
		if err := must(Decode(must(rp.Encode()))).Verify(); err != nil {
			t.Errorf("%s, written again: %v", name, err)
		}
		for _, stored := range storedQuirks {
			changed := *rp
			changed.Setup.Quirks ^= stored.quirk
			if changed.Verify() == nil {
				t.Errorf("%s plays the same with and without %s", name, stored.name)
			}
		}
	}
}
