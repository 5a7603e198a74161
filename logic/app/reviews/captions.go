package reviews

import (
	"slices"

	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// puyoCaption says in a few words what came of a move with puyos.
func (r *reviewer) puyoCaption(outcome *finding.PuyoOutcome) string {
	sh := r.Shell
	switch {
	case outcome.Links > 0 && r.recorded.Setup.Mode == match.Versus && outcome.Sent > 0:
		return sh.Say(text.CameChainSent, text.Number(outcome.Links), text.Number(outcome.Sent))
	case outcome.Links > 0:
		return sh.Say(text.CameChain, text.Number(outcome.Links))
	case !r.recorded.Setup.Seats[r.seat].Rules.Puyo.HasRoom(&outcome.Shown):
		return sh.Say(text.CameNoRoom)
	case outcome.Fallen > 0:
		return sh.Say(text.CameGarbage, text.Number(outcome.Fallen))
	case outcome.Held > 1:
		return sh.Say(text.CameHeld, text.Number(outcome.Held))
	default:
		return sh.Say(text.CameNoChain)
	}
}

// betterPuyoCaption is puyoCaption for a move to prefer. Such a move may let garbage fall in order to keep a chain.
func (r *reviewer) betterPuyoCaption(outcome *finding.PuyoOutcome) string {
	if outcome.Links == 0 && outcome.Held > 1 {
		return r.Shell.Say(text.CameHeld, text.Number(outcome.Held))
	}
	return r.puyoCaption(outcome)
}

// tetroCaption says in a few words what came of a move in Blocks.
func (r *reviewer) tetroCaption(outcome *finding.TetroOutcome) string {
	sh := r.Shell
	cleared := outcome.Clear
	holes := coveredCells(new(outcome.Shown.Cleared()))
	switch {
	case cleared.Lines > 0 && cleared.Spin != tetro.NoSpin:
		return sh.Say(text.CameSpin, text.Number(cleared.Lines))
	case cleared.Lines > 0 && holes > 0:
		return sh.Say(text.CameLinesAndHoles, text.Number(cleared.Lines), text.Number(holes))
	case cleared.Lines > 0:
		return sh.Say(text.CameLines, text.Number(cleared.Lines))
	case outcome.Risen > 0:
		return sh.Say(text.CameRisen, text.Number(outcome.Risen))
	case holes > 0:
		return sh.Say(text.CameHoles, text.Number(holes))
	default:
		return sh.Say(text.CameNoHoles)
	}
}

// coveredCells counts the empty cells that lie under a tile, apart from the gaps in rows of garbage.
func coveredCells(cells *tetro.Cells) (count int) {
	var roofed [tetro.Width]bool
	for _, row := range slices.Backward(cells[:]) {
		isGarbage := slices.Contains(row[:], tetro.Garbage)
		for x, cell := range row {
			if cell != tetro.Empty {
				roofed[x] = true
			} else if roofed[x] && !isGarbage {
				count++
			}
		}
	}
	return count
}
