package draw

import (
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/text"
)

func (v *blocksView) figures(s *seatView, into []figure) []figure {
	clock, limited := v.board.TimeLeft()
	if !limited {
		clock = v.board.Ticks()
	}
	if s.arena.Setup.Seats[0].Rules.Tetro.LinesPerLevel > 0 && s.arena.Stacking == nil {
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

// drawAttackRate shows the lines made a minute in versus.
func (v *blocksView) drawAttackRate(p *Painter, s *seatView) {
	if !s.versus() {
		return
	}
	const settling = 5 * logic.TicksPerSecond // so that a first clear shows no wild rate
	round, box := s.arena.Round, rect(s.outer-38, s.home.Bottom()-64, 76, 60)
	p.plate(box, 14, p.theme.Well)
	p.Text(p.say(text.APM), box.Centre().Plus(0, -14), style{Size: small, Colour: p.theme.Dim, Align: canvas.Centre})
	rate := round.Ledger(s.index).Made * 60 * logic.TicksPerSecond / int64(max(round.Clock(), settling))
	p.Number(rate, box.Centre().Plus(0, 13), style{Size: normal, Colour: canvas.White, Align: canvas.Centre, Fit: box.W - 6})
}
