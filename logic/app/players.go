package app

import (
	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
)

// Players makes the players of a round. A person's seat is idle until a scene
// puts the person there.
func Players(setup *match.Setup, round *match.Round) (players [2]logic.Player) {
	for seat := range setup.Boards() {
		random := logic.NewRand(round.Seed, logic.PlayerStream+logic.Stream(seat))
		switch who := setup.Seats[seat].Who; {
		case who == match.Random:
			players[seat] = cpu.NewMasher(random)
		case who.Level() > 0:
			players[seat] = cpu.New(round.Games[seat], who.Level(), random)
		default:
			players[seat] = cpu.Idle{}
		}
	}
	return players
}

// person presses what a seat's devices press.
type person struct{ pad *logic.Pad }

func (p person) Buttons(logic.View) logic.Pad { return *p.pad }

// recorded presses what a seat pressed in a recording.
type recorded struct {
	recording *match.Recording
	round     *match.Round
	seat      int
}

func (r recorded) Buttons(logic.View) logic.Pad { return r.recording.Pad(r.seat, r.round.Tick) }
