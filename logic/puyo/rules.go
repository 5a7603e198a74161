package puyo

import (
	"slices"

	"rensa/logic"
)

// Rules is everything that can differ between two games of Rensa. Times are in
// ticks. Params says what each value means.
type Rules struct {
	Scoring

	// These members say which pieces come.
	Colours  int32
	Sequence Sequence
	Build
	ByCharacter bool // a seat that has a character takes its Build from Cast
	Cast        Cast

	// These members say how a piece is steered.
	Repeat             logic.Repeat
	FallTicks          int32
	SoftDropTicks      int32
	HardDrop           bool
	SoftDropLocks      bool
	ShiftStopsSoftDrop bool
	LockTicks          int32
	LockResets         int32
	Touchdowns         int32
	FlipTicks          int32
	Headroom           bool
	DeathCells         Mask // a round is lost when one of these is filled

	// These members are the pauses between one piece and the next.
	SplitTicks    FallTable
	CollapseTicks FallTable
	GarbageTicks  FallTable
	PopTicks      int32
	BounceTicks   int32
	SpawnTicks    int32
	Brisk         bool

	// These members are about garbage, bonuses and levels.
	MaxGarbage       int32
	GarbageColumns   GarbageColumns
	ContinuousOffset bool
	MarginSeconds    int32
	DropBonusCap     int32
	AllClearGarbage  int32
	AllClearScore    int32
	LevelPuyos       int32

	Fever FeverRules

	WhenFull WhenFull // set by the mode, not by a rules file
	// LeastAttack is the least garbage that a link makes. It is set by a handicap, not by a rules file.
	LeastAttack int32
	Hurried     bool // pieces fall quickly; set by a giant's trick, not by a rules file
}

// WhenFull says what becomes of a board that has no room for its next piece.
type WhenFull uint8

// The fates of a full board.
const (
	Lose  WhenFull = iota // the round is lost
	Sweep                 // the field is emptied, and play goes on
	Stay                  // the piece appears all the same, and the caller must stop stepping the board
)

// FallTable gives the ticks that a fall takes, for 1 to 13 rows.
type FallTable [Height]int32

// For returns the ticks of a fall by the given rows, which may be 0.
func (t *FallTable) For(rows int) int32 {
	if rows == 0 {
		return 0
	}
	return t[rows-1]
}

// PresetNames lists the presets, the default for versus first.
func PresetNames() []string { return []string{"classic", "tsu", "fever", "nonstop", "solo", "endless"} }

// Preset returns the rules with the given name.
func Preset(name string) (Rules, bool) {
	switch name {
	case "classic":
		return Classic(), true
	case "tsu":
		return Tsu(), true
	case "fever":
		return Fever(), true
	case "nonstop":
		return nonstop(), true
	case "solo":
		return solo(), true
	case "endless":
		return endless(), true
	}
	return Rules{}, false
}

// Classic is this game's own quick rule set, in which every pop attacks and play does not wait for
// garbage to fall.
func Classic() Rules {
	return Rules{
		Scoring:       classicScoring(),
		Colours:       5,
		Repeat:        logic.Repeat{Delay: 10, Every: 2},
		FallTicks:     30,
		SoftDropTicks: 2,
		HardDrop:      true,
		LockTicks:     12,
		LockResets:    8,
		FlipTicks:     20,
		SplitTicks:    FallTable{4, 5, 6, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8},
		CollapseTicks: FallTable{6, 8, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10},
		GarbageTicks:  FallTable{4, 5, 6, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8},
		PopTicks:      30,
		SpawnTicks:    8,
		Brisk:         true,
		MaxGarbage:    30,
		Build:         Build{Power: usualPower},
		Cast:          plainCast(),
		DeathCells:    MaskAt(SpawnX, SpawnY),
		Fever:         usualFever(NoFever),
	}
}

// Tsu is the rule set that tournaments use.
func Tsu() Rules {
	freeFall := FallTable{10, 16, 22, 24, 28, 32, 34, 36, 40, 42, 44, 46, 48}
	return Rules{
		Scoring:            TsuScoring(),
		Colours:            4,
		Sequence:           PoolSequence,
		Repeat:             logic.Repeat{Delay: 8, Every: 2},
		FallTicks:          16,
		SoftDropTicks:      2,
		SoftDropLocks:      true,
		ShiftStopsSoftDrop: true,
		LockTicks:          32,
		Touchdowns:         8,
		FlipTicks:          20,
		Headroom:           true,
		SplitTicks:         freeFall,
		CollapseTicks:      FallTable{2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26},
		GarbageTicks:       freeFall,
		PopTicks:           50,
		BounceTicks:        20,
		SpawnTicks:         12,
		MaxGarbage:         30,
		MarginSeconds:      96,
		DropBonusCap:       300,
		AllClearGarbage:    30,
		Build:              Build{Power: usualPower},
		Cast:               plainCast(),
		DeathCells:         MaskAt(SpawnX, SpawnY),
		Fever:              usualFever(NoFever),
	}
}

// solo is Classic for one player, with levels and a higher score for long chains.
func solo() Rules {
	r := Classic()
	r.Colours = 4
	r.FallTicks = 60
	r.SoftDropTicks = 3
	r.AllClearScore = 3600
	r.LevelPuyos = 40
	for i := range r.ChainPower {
		r.ChainPower[i] = 1 << min(i, 8)
	}
	return r
}

// HasRoom reports whether play can go on in a field, because none of the cells that lose the round is filled.
func (r *Rules) HasRoom(f *Field) bool { return !f.Filled().And(r.DeathCells).Any() }

// RiskyHeight is the height of the tallest column that has a cell which loses the round.
func (r *Rules) RiskyHeight(f *Field) (height int32) {
	for x := range Width {
		if r.DeathCells.Column(x) != 0 {
			height = max(height, int32(f.Top(x)))
		}
	}
	return height
}

// RoomUnder is the rows that stay free in that column once some garbage has fallen. An incomplete row of garbage counts
// as a whole one. With 0 or less, the round may be lost.
func (r *Rules) RoomUnder(f *Field, garbage int32) int32 {
	rows := (max(garbage, 0) + Width - 1) / Width
	return VisibleRows - r.RiskyHeight(f) - rows
}

// OnlyPairs reports whether the rules deal nothing but pairs, to any character.
func (r *Rules) OnlyPairs() bool {
	hasLargePieces := func(set DropSet) bool { return !set.OnlyPairs() }
	if r.ByCharacter && slices.ContainsFunc(r.Cast.DropSets[:], hasLargePieces) {
		return false
	}
	return r.DropSet.OnlyPairs()
}

// marginStepSeconds is the time between two cuts, late in a round, of the points that make one garbage.
const marginStepSeconds = 16

// Target is the points that make one garbage after the given ticks of play. Once
// MarginSeconds have passed, the target shrinks in steps, so that a long round comes to an end.
func (r *Rules) Target(ticks int32) int32 {
	seconds := ticks / logic.TicksPerSecond
	if r.Attack != AttackPoints || r.MarginSeconds == 0 || seconds < r.MarginSeconds {
		return r.TargetPoints
	}

	// The steps leave 3/4 of the target, then 1/2, 3/8, 1/4 and so on.
	step := 1 + (seconds-r.MarginSeconds)/marginStepSeconds
	target := r.TargetPoints
	if step%2 == 1 {
		target = target * 3 / 4
	}
	return max(target>>(step/2), 1)
}

// fallTicksAt is the ticks in which a piece falls a row at a level. Each level takes a sixth off that time.
func (r *Rules) fallTicksAt(level int32) int32 {
	ticks := r.FallTicks
	for ; level > 1 && ticks > r.SoftDropTicks; level-- {
		ticks = ticks * 5 / 6
	}
	if r.Hurried {
		return min(ticks, hurriedFallTicks)
	}
	return ticks
}
