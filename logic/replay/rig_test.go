package replay

import (
	"reflect"
	"strings"
	"testing"

	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// setupOf returns a set-up with a seat for each "game:preset".
func setupOf(mode match.Mode, seats ...string) *match.Setup {
	s := &match.Setup{Mode: mode, FirstTo: match.DefaultFirstTo}
	if len(seats) > match.MinVersusSeats {
		s.Count = int32(len(seats))
	}
	for i, seat := range seats {
		name, preset, _ := strings.Cut(seat, ":")
		s.Seats[i] = match.Seat{Rules: must(match.Preset(must(match.ParseGame(name)), preset)), Who: match.Random}
	}
	return s
}

// aloneOrDuel returns a solo set-up of a seat, or a duel if its game cannot be played alone.
func aloneOrDuel(seat string) *match.Setup {
	setup := setupOf(match.Solo, seat)
	if setup.Seats[0].Rules.Game.Info().NoSolo {
		return versus(seat)
	}
	return setup
}

// party gives every seat of a set-up to a CPU, and makes a team of the seats that have the same label.
func party(s *match.Setup, labels ...int) *match.Setup {
	teams := match.TeamsOf(labels)
	for seat := range s.Boards() {
		s.Seats[seat].Who = match.CPU(3)
		s.Seats[seat].Team = teams[seat]
	}
	return s
}

func versus(seat string) *match.Setup { return setupOf(match.Versus, seat, seat) }

func must[T match.Rules | match.Game | puyo.Field | []byte | *Replay](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// record plays a round to its end, or for the given ticks.
func record(setup *match.Setup, seed uint64, ticks int32) (*Recording, *match.Round) {
	r, rec := match.NewRound(setup, seed), NewRecording(seed)
	for runner := cpu.NewRunner(setup, r); !r.Over && r.Tick < ticks; {
		pads := runner.Step(nil)
		rec.Note(r, pads)
	}
	return rec, r
}

func replayOf(setup *match.Setup, seed uint64, ticks int32) *Replay {
	rec, _ := record(setup, seed, ticks)
	return &Replay{Setup: *setup, Rounds: []*Recording{rec}}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q", err, cause)
	}
}

func same(a, b *match.Round) bool {
	restored := *a
	restored.Generation = b.Generation
	return reflect.DeepEqual(&restored, b)
}

// everySeat lists each preset of each game as setupOf names it.
func everySeat() (seats []string) {
	for game := range match.GameCount {
		for _, preset := range game.Info().Presets {
			seats = append(seats, game.String()+":"+preset)
		}
	}
	return seats
}
