package puyo

import (
	"slices"

	"rensa/logic"
)

// Params describes every value of the rules, for rules files and replays.
func (r *Rules) Params() []logic.Param {
	return slices.Concat(r.PlainParams(), r.buildParams(), r.Fever.params())
}

// PlainParams is Params without drop sets, power and fever. It is for a game that deals only pairs, such as Swap.
func (r *Rules) PlainParams() []logic.Param {
	return slices.Concat(r.pairParams(), r.Repeat.Params(), r.timingParams(), r.scoreParams(), r.attackParams())
}

func (r *Rules) pairParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("colours", "colours in play", &r.Colours, 3, MaxColours),
		logic.ChoiceParam("sequence", "pairs drawn one by one, or from a repeating pool of 256 puyos",
			&r.Sequence, "random", "pool"),
		logic.IntParam("fall_ticks", "ticks a row", &r.FallTicks, 1, 600),
		logic.IntParam("soft_drop_ticks", "ticks a row under soft drop", &r.SoftDropTicks, 1, 60),
		logic.BoolParam("hard_drop", "hard drop works", &r.HardDrop),
		logic.BoolParam("soft_drop_locks", "soft drop locks a grounded pair at once", &r.SoftDropLocks),
		logic.BoolParam("shift_stops_soft_drop", "left or right overrides soft drop", &r.ShiftStopsSoftDrop),
		logic.IntParam("lock_ticks", "ticks on the ground before a pair locks", &r.LockTicks, 1, 600),
		logic.IntParam("lock_resets", "how often a move or turn restarts the lock timer", &r.LockResets, 0, 100),
		logic.IntParam("touchdowns", "each landing restarts the lock timer, and this one locks; 0 for neither",
			&r.Touchdowns, 0, 100),
		logic.IntParam("flip_ticks", "time for the second press that flips a pair in a well", &r.FlipTicks, 0, 600),
		logic.BoolParam("headroom", "a pair may use a 14th row, where a puyo that locks is lost", &r.Headroom),
		deathColumnsParam("death_columns", "the columns, from 1, whose 12th row loses the round", &r.DeathCells),
		logic.IntParam("level_puyos", "puyos to clear for each faster level; 0 for no levels", &r.LevelPuyos, 0, 1000),
	}
}

func (r *Rules) timingParams() []logic.Param {
	return []logic.Param{
		logic.TableParam("split_ticks", "fall of an overhanging half, by rows", r.SplitTicks[:], 0, 600),
		logic.TableParam("collapse_ticks", "fall after a pop, by rows", r.CollapseTicks[:], 0, 600),
		logic.TableParam("garbage_ticks", "fall of garbage, by rows", r.GarbageTicks[:], 0, 600),
		logic.IntParam("pop_ticks", "how long a group flashes", &r.PopTicks, 1, 600),
		logic.IntParam("bounce_ticks", "pause after a lock or a collapse", &r.BounceTicks, 0, 600),
		logic.IntParam("spawn_ticks", "pause before the next pair", &r.SpawnTicks, 1, 600),
		logic.BoolParam("brisk", "play does not wait for a fall that pops nothing", &r.Brisk),
	}
}

func (r *Rules) scoreParams() []logic.Param {
	return []logic.Param{
		logic.TableParam("chain_power", "score multiplier, by link", r.ChainPower[:], 0, maxMultiplier),
		logic.TableParam("colour_bonus", "added to it, by colours in the link", r.ColourBonus[:], 0, maxMultiplier),
		logic.TableParam("group_bonus", "added to it for each group, by size from 4",
			r.GroupBonus[:], 0, maxMultiplier),
		logic.BoolParam("count_garbage", "cleared garbage scores too", &r.CountGarbage),
		logic.IntParam("all_clear_score", "points for emptying the board", &r.AllClearScore, 0, 100_000),
		logic.IntParam("drop_bonus_cap",
			"soft drop scores 1 a row, and up to this many join the next attack; 0 for no bonus",
			&r.DropBonusCap, 0, 10_000),
	}
}

func (r *Rules) attackParams() []logic.Param {
	return []logic.Param{
		logic.ChoiceParam("attack", "garbage is sets x links, sets + attack_bonus, or score / target_points",
			&r.Attack, "product", "sum", "points"),
		logic.IntParam("attack_per", "puyos in a set", &r.AttackPer, 1, 72),
		logic.TableParam("attack_bonus", "by links, for the sum", r.AttackBonus[:], 0, 1000),
		logic.IntParam("target_points", "points for one garbage", &r.TargetPoints, 1, 10_000),
		logic.IntParam("margin_seconds", "when target_points begins to shrink; 0 for never", &r.MarginSeconds, 0, 3600),
		logic.IntParam("all_clear_garbage", "sent with the first link after emptying the board",
			&r.AllClearGarbage, 0, 1000),
		logic.IntParam("max_garbage", "most garbage that falls at a time", &r.MaxGarbage, 1, Width*Height),
		logic.ChoiceParam("garbage_columns", "odd garbage falls at random, or in the cycle 1, 4, 3, 6, 2, 5",
			&r.GarbageColumns, "random", "cycle"),
		logic.BoolParam("continuous_offset", "no garbage falls after a piece that pops", &r.ContinuousOffset),
	}
}

// deathColumnsParam describes the cells that lose the round, as a list of their columns.
func deathColumnsParam(key, help string, cells *Mask) logic.Param {
	get := func() logic.Value {
		var columns []logic.Value
		cells.each(func(x, _ int) { columns = append(columns, logic.Int(int64(x+1))) })
		return logic.List(columns...)
	}
	set := func(v logic.Value) error {
		wrong := logic.Errorf("value.death_columns", "must be a list of columns from 1 to %d, with %d among them", Width, SpawnX+1)
		var listed Mask
		for _, column := range v.List {
			if column.Kind != logic.IntValue || column.Int < 1 || column.Int > Width {
				return wrong
			}
			listed = listed.Or(MaskAt(int(column.Int)-1, SpawnY))
		}
		if !listed.Has(SpawnX, SpawnY) {
			return wrong
		}
		*cells = listed
		return nil
	}
	return logic.Param{Key: key, Help: help, Get: get, Set: set}
}
