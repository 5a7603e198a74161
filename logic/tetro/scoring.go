package tetro

import "rensa/logic"

// Spin says whether a T was turned into its place.
type Spin uint8

// The kinds of spin.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// Clear is a lock that cleared lines, or a spin that cleared none.
type Clear struct {
	Lines      int32
	Spin       Spin
	Combo      int32 // clearing locks in a row, less one
	BackToBack bool  // this clear and the one before were both Difficult, which earns a bonus
	// Perfect says that the clear left the field empty.
	Perfect bool
	Points  int64
	Attack  int32
	Age     int32 // ticks since the lock; 0 in its own tick
}

// Difficult reports whether a clear of at least one line is of four lines or a spin. Two
// such clears, with no other clear between them, are back-to-back and earn a bonus.
func (c Clear) Difficult() bool { return c.Lines >= 4 || c.Spin != NoSpin }

// Streak is what earlier locks pass on to the next clear.
type Streak struct {
	Clears    int32 // clearing locks in a row
	Difficult bool  // the last clear was of four lines or a spin
}

// Scoring says what clears are worth.
type Scoring struct {
	Points Points
	Attack Attack
}

// Points is the score table. All but the drops are multiplied by the level.
type Points struct {
	Lines, Perfect     [MaxBox]int32 // by lines cleared, from 1
	Mini               [3]int32      // by lines cleared, from 0
	Spin               [4]int32      // by lines cleared, from 0
	PerfectBackToBack  int32
	BackToBackPercent  int32
	Combo              int32
	SoftDrop, HardDrop int32
}

// Attack is the table of lines sent.
type Attack struct {
	Lines      [MaxBox]int32 // by lines cleared, from 1
	Mini       [2]int32      // by lines cleared, from 1
	Spin       [3]int32      // by lines cleared, from 1
	Combo      [12]int32     // extra lines, by Clear.Combo
	BackToBack int32         // extra lines
	Perfect    int32         // sent in place of all the others, unless it is 0
	Least      int32         // the least that any clear sends; set by a handicap, not by a rules file
}

// Judge takes a lock whose Lines, Spin and Perfect are set, and returns it with its combo, points and
// attack filled in. It also brings the streak up to date.
func (s *Scoring) Judge(c Clear, streak *Streak, level int32) Clear {
	if c.Lines == 0 {
		streak.Clears = 0
	} else {
		c.Combo = streak.Clears
		c.BackToBack = streak.Difficult && c.Difficult()
		*streak = Streak{Clears: streak.Clears + 1, Difficult: c.Difficult()}
		c.Attack = s.Attack.of(c)
	}
	c.Points = s.Points.of(c) * int64(level)
	return c
}

// of returns the points of a clear at level 1.
func (p *Points) of(c Clear) int64 {
	var points int32
	switch {
	case c.Spin == FullSpin:
		points = entry(p.Spin[:], c.Lines)
	case c.Spin == MiniSpin:
		points = entry(p.Mini[:], c.Lines)
	case c.Lines > 0:
		points = entry(p.Lines[:], c.Lines-1)
	}
	if c.BackToBack {
		points = points * p.BackToBackPercent / 100
	}

	switch {
	case c.Perfect && c.BackToBack && c.Lines >= 4:
		points += p.PerfectBackToBack
	case c.Perfect:
		points += entry(p.Perfect[:], c.Lines-1)
	}
	return int64(points) + int64(p.Combo)*int64(c.Combo)
}

// of returns the lines that a clear sends.
func (a *Attack) of(c Clear) int32 {
	if c.Perfect && a.Perfect > 0 {
		return a.Perfect
	}

	table := a.Lines[:]
	switch c.Spin {
	case MiniSpin:
		table = a.Mini[:]
	case FullSpin:
		table = a.Spin[:]
	}
	lines := entry(table, c.Lines-1) + entry(a.Combo[:], c.Combo)
	if c.BackToBack {
		lines += a.BackToBack
	}
	return max(lines, a.Least)
}

// entry looks up a table whose last number holds from there on.
func entry(table []int32, i int32) int32 { return table[min(int(i), len(table)-1)] }

func (s *Scoring) params() []logic.Param {
	const mostPoints, mostLines = 100_000, 100
	p, a := &s.Points, &s.Attack
	return []logic.Param{
		logic.TableParam("line_points", "points for 1, 2, 3... lines", p.Lines[:], 0, mostPoints),
		logic.TableParam("mini_points", "points for a mini T-spin of 0, 1 and 2 lines", p.Mini[:], 0, mostPoints),
		logic.TableParam("spin_points", "points for a T-spin of 0 to 3 lines", p.Spin[:], 0, mostPoints),
		logic.TableParam("perfect_points", "extra points for emptying the field with 1, 2, 3... lines",
			p.Perfect[:], 0, mostPoints),
		logic.IntParam("perfect_back_to_back_points", "the same, for four lines back-to-back",
			&p.PerfectBackToBack, 0, mostPoints),
		logic.IntParam("back_to_back_percent", "what a back-to-back clear scores", &p.BackToBackPercent, 100, 1000),
		logic.IntParam("combo_points", "extra points for each step of a combo", &p.Combo, 0, mostPoints),
		logic.IntParam("soft_drop_points", "points a row under soft drop", &p.SoftDrop, 0, 100),
		logic.IntParam("hard_drop_points", "points a row under hard drop", &p.HardDrop, 0, 100),

		logic.TableParam("line_attack", "lines sent for 1, 2, 3... lines", a.Lines[:], 0, mostLines),
		logic.TableParam("mini_attack", "lines sent for a mini T-spin of 1 and 2 lines", a.Mini[:], 0, mostLines),
		logic.TableParam("spin_attack", "lines sent for a T-spin of 1 to 3 lines", a.Spin[:], 0, mostLines),
		logic.TableParam("combo_attack", "extra lines sent at combo 0, 1, 2...", a.Combo[:], 0, mostLines),
		logic.IntParam("back_to_back_attack", "extra lines sent back-to-back", &a.BackToBack, 0, mostLines),
		logic.IntParam("perfect_attack", "lines sent in all for emptying the field; 0 sends the usual",
			&a.Perfect, 0, mostLines),
	}
}
