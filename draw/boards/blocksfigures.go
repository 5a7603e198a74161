package boards

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

func (v *blocksView) figures(s *seatView, into []figure) []figure {
	clock, limited := v.board.TimeLeft()
	if !limited {
		clock = v.board.Ticks()
	}
	if s.arena.Setup.Seats[0].Rules.Tetro.LinesPerLevel > 0 && !view.Is[*view.BlocksTraining](s.arena) {
		into = append(into, figure{label: text.Level, value: int64(v.board.Level())})
	}
	f := v.board.Figures()
	into = append(into,
		figure{label: text.Lines, value: int64(v.board.Progress()), outOf: int64(v.board.Goal())},
		figure{label: text.Time, value: int64(clock), form: stopwatch},
		figure{label: text.PiecesPerSecond, value: int64(f.PiecesPerSecond), form: hundredths, minor: true},
		figure{label: text.KeysPerPiece, value: int64(f.KeysPerPiece), form: hundredths, minor: true},
		figure{label: text.Faults, value: int64(f.Faults), minor: true},
	)
	if s.arena.BestSplits[0] == 0 {
		return into
	}
	split := figure{label: text.Split, form: lead, minor: true}
	for i, ticks := range v.board.Splits() {
		if ticks > 0 {
			split.value = int64(ticks-s.arena.BestSplits[i]) * 100 / logic.TicksPerSecond
		}
	}
	return append(into, split)
}

// drawVersusFigures shows the lines made a minute, and the level under rules whose gravity rises with it.
func (v *blocksView) drawVersusFigures(p *Painter, s *seatView) {
	if !s.versus() {
		return
	}
	const settling = 5 * logic.TicksPerSecond // so that a first clear shows no wild rate
	round := s.arena.Round
	rate := round.Ledger(s.index).Made * 60 * logic.TicksPerSecond / int64(max(round.Clock(), settling))
	s.drawSideFigure(p, 0, text.APM, rate)
	if s.arena.Setup.Seats[s.index].Rules.Tetro.LinesPerLevel > 0 {
		s.drawSideFigure(p, 1, text.Level, int64(v.board.Level()))
	}
}
