package boards

import (
	"rensa/draw/art"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// clearTicks is how long the words that name a clearing of rows, such as "T-spin", stay on show.
const clearTicks = 75

// showClear celebrates the best part of the last clearing of rows. The show (see spectacle) is as grand as that of a
// chain which attacks about as hard.
func (v *blocksView) showClear(p *Painter, s *seatView) {
	last := v.board.LastClear()
	rank := int32(pulseRank)
	if last.BackToBack || last.Lines == 3 {
		rank = cutInRank
	} else if last.Lines == 1 {
		rank = firstMoveRank
	}
	switch {
	case last.Age >= clearTicks-20:
	case last.Perfect:
		s.showSpectacle(p, 0, lastMoveRank, text.AllClear)
	case last.Lines >= 4:
		s.showSpectacle(p, last.Lines, rank, text.LineClears[3])
	case last.Spin == tetro.FullSpin && last.Lines > 0:
		s.showSpectacle(p, last.Lines, rank, text.Spin)
	case last.Combo > 1:
		s.showSpectacle(p, last.Combo, last.Combo, text.ComboCall)
	}
}

// announce warns of sudden death, and names those parts of the last clearing of rows that showClear does not celebrate.
func (v *blocksView) announce(p *Painter, s *seatView) {
	if v.board.Flooding() {
		s.shout(p, p.Say(text.Flood), 66, kit.Normal, kit.Settled, art.Pink.Fade(0.6+0.4*p.Throb(60)))
	}

	last := v.board.LastClear()
	age := float32(last.Age) + p.Between
	if age >= clearTicks {
		return
	}
	name := func(words *text.Phrase, tint canvas.Colour) {
		if words != s.spectacle.label || s.spectacle.presence(p) == 0 {
			s.shout(p, p.Say(words), 170, kit.Medium, age, tint.Fade((clearTicks-age)/12))
		}
	}

	if last.BackToBack {
		name(text.BackToBack, s.colour(p))
	}
	spinColour := p.Theme.Blocks[tetro.T-tetro.I]
	switch last.Spin {
	case tetro.MiniSpin:
		name(text.MiniSpin, spinColour)
	case tetro.FullSpin:
		name(text.Spin, spinColour)
	default:
	}
	if last.Lines > 1 || last.Lines == 1 && last.Spin != tetro.NoSpin {
		name(text.LineClears[min(last.Lines, 4)-1], art.Gold)
	}
}

// hasLevels reports whether the seat plays under rules whose gravity rises with a level.
func (v *blocksView) hasLevels(s *seatView) bool {
	return s.seat().Rules.Tetro.LinesPerLevel > 0
}

func (v *blocksView) stats(s *seatView, into []score.Stat) []score.Stat {
	if v.hasLevels(s) && !s.noLevel {
		into = append(into, score.Stat{Label: text.Level, Value: int64(v.board.Level())})
	}

	clock, limited := v.board.TimeLeft()
	if !limited {
		clock = v.board.Ticks()
	}
	figures := v.board.Figures()
	into = append(into,
		score.Stat{Label: text.Lines, Value: int64(v.board.Progress()), OutOf: int64(v.board.Goal())},
		score.Stat{Label: text.Time, Value: int64(clock), Format: score.Stopwatch},
		score.Stat{Label: text.PiecesPerSecond, Value: int64(figures.PiecesPerSecond), Format: score.Hundredths, Minor: true},
		score.Stat{Label: text.KeysPerPiece, Value: int64(figures.KeysPerPiece), Format: score.Hundredths, Minor: true},
		score.Stat{Label: text.Faults, Value: int64(figures.Faults), Minor: true},
	)

	if best := &s.arena.BestSplits; best[0] != 0 {
		into = append(into, score.Stat{Label: text.Split, Value: v.behind(best), Format: score.TimeBehind, Minor: true})
	}
	return into
}

// behind is how far the latest split time of a race is behind that of the best race, in hundredths of a second.
func (v *blocksView) behind(best *tetro.Splits) (lag int64) {
	for i, ticks := range v.board.Splits() {
		if ticks > 0 {
			lag = int64(ticks-best[i]) * 100 / logic.TicksPerSecond
		}
	}
	return lag
}

// drawVersusStats shows the lines of attack made a minute, and the level if the rules have levels. Swap shows
// neither, because its attacks are not counted in lines and come from two boards.
func (v *blocksView) drawVersusStats(p *Painter, s *seatView) {
	if !s.versus() || s.swap != nil {
		return
	}
	// The rate of attack is taken over at least five seconds, so that an early attack does not show a wild number.
	round := s.arena.Round
	ticks := max(round.Clock(), 5*logic.TicksPerSecond)
	perMinute := round.Ledger(s.index).Made * 60 * logic.TicksPerSecond / int64(ticks)
	s.drawSideStat(p, 0, text.APM, perMinute)

	if v.hasLevels(s) {
		s.drawSideStat(p, 1, text.Level, int64(v.board.Level()))
	}
}
