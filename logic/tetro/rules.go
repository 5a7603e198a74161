package tetro

import (
	"slices"

	"rensa/logic"
)

// MaxPreviews is the most pieces that a rule set may show ahead.
const MaxPreviews = 6

// gravityLevels is the length of the gravity table; its last entry holds for ever.
const gravityLevels = 20

// Deal says how pieces are drawn.
type Deal uint8

// The ways to deal.
const (
	DealBags   Deal = iota // one of each kind, shuffled, again and again
	DealRandom             // each piece on its own
)

// Rules is a rule set. Params says what each value means and what it may be.
type Rules struct {
	Pieces     PieceSet
	Deal       Deal
	Previews   int32
	Hold       bool
	Ghost      bool
	Kicks      bool
	HalfTurn   bool
	Spins      bool
	ClearSaves bool
	HiddenRows int32

	Goal              int32
	TimeLimit         int32
	DigLines, DigRows int32
	StartLevel        int32
	LinesPerLevel     int32
	Gravity           [gravityLevels]int32 // where an entry is 0, pieces fall only when they are pushed
	Hurried           bool                 // pieces fall quickly; set by a giant's trick, not by a rules file

	Handling
	LockDelay  int32
	LockResets int32
	EntryDelay int32
	ClearDelay int32

	Scoring Scoring

	GarbageCap   int32
	GarbageWaits bool
	HoleChange   int32
	FloodAfter   int32
	FloodEvery   int32
}

// Params describes every value of the rule set.
func (r *Rules) Params() []logic.Param {
	return slices.Concat(r.pieceParams(), r.levelParams(), r.Handling.Params(), r.timingParams(),
		r.Scoring.params(), r.garbageParams())
}

func (r *Rules) pieceParams() []logic.Param {
	return []logic.Param{
		r.Pieces.param(),
		logic.ChoiceParam("deal", "shuffled bags of every kind, or each piece at random", &r.Deal, "bags", "random"),
		logic.IntParam("previews", "pieces shown ahead", &r.Previews, 0, MaxPreviews),
		logic.BoolParam("hold", "a piece may be set aside, once per lock", &r.Hold),
		logic.BoolParam("ghost", "show where the piece would land", &r.Ghost),
		logic.BoolParam("kicks", "a blocked turn tries four nearby places (standard pieces only)", &r.Kicks),
		logic.BoolParam("half_turn", "a piece can be turned by half at once", &r.HalfTurn),
		logic.BoolParam("spins", "T-spins count (standard pieces only)", &r.Spins),
		logic.IntParam("hidden_rows", "rows above the 20 that show", &r.HiddenRows, 0, Height-VisibleRows),
		logic.BoolParam("clear_saves",
			"a clear out of sight does not lose, and the next piece appears as high as it must", &r.ClearSaves),
	}
}

func (r *Rules) levelParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("goal", "lines that finish a solo game; 0 for endless", &r.Goal, 0, 9999),
		logic.IntParam("time_limit", "seconds that finish a solo game; 0 for none", &r.TimeLimit, 0, 3600),
		logic.IntParam("dig_lines", "lines of garbage to dig through, in place of the goal; 0 for none",
			&r.DigLines, 0, 9999),
		logic.IntParam("dig_rows", "how many of them are in the field at a time", &r.DigRows, 1, maxHandicap),
		logic.IntParam("start_level", "the first level", &r.StartLevel, 1, gravityLevels),
		logic.IntParam("lines_per_level", "lines from one level to the next; 0 keeps the level",
			&r.LinesPerLevel, 0, 1000),
		logic.TableParam("gravity", "microseconds a row, by level", r.Gravity[:], 100, 5_000_000),
	}
}

func (r *Rules) timingParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("lock_delay", "ticks of rest before a piece locks; 0 locks at the first step down that fails",
			&r.LockDelay, 0, 300),
		logic.IntParam("lock_resets", "moves that restart the lock delay before the piece must get lower",
			&r.LockResets, 1, 100),
		logic.IntParam("entry_delay",
			"ticks before the next piece appears; with 1 it can be moved in the tick after a lock",
			&r.EntryDelay, 1, 60),
		logic.IntParam("clear_delay", "ticks that full rows stay", &r.ClearDelay, 0, 120),
	}
}

func (r *Rules) garbageParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("garbage_cap", "the most lines that rise between two pieces", &r.GarbageCap, 1, Height),
		logic.BoolParam("garbage_waits", "no lines rise while a combo runs", &r.GarbageWaits),
		logic.IntParam("hole_change", "percent chance that a line draws its hole anew", &r.HoleChange, 0, 100),
		logic.IntParam("flood_after", "seconds of versus before lines rise by themselves", &r.FloodAfter, 1, 3600),
		logic.IntParam("flood_every", "ticks between the first two such lines; later ones come ever faster",
			&r.FloodEvery, 1, 3600),
	}
}

// Ceiling is the height of the field, hidden rows included.
func (r *Rules) Ceiling() int { return VisibleRows + int(r.HiddenRows) }

// level is the level that a game has reached after so many lines.
func (r *Rules) level(lines int32) int32 {
	if r.LinesPerLevel == 0 {
		return r.StartLevel
	}
	return max(r.StartLevel, lines/r.LinesPerLevel+1)
}

// Race reports whether a solo game goes by its time, not its points.
func (r *Rules) Race() bool { return r.DigLines > 0 || r.Goal > 0 && r.LinesPerLevel == 0 }
