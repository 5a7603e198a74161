package drill

import (
	"slices"

	"rensa/logic"
)

// Params describes every value of the rules. Any mix of accepted values can be played.
func (r *Rules) Params() []logic.Param {
	return slices.Concat(r.gameParams(), r.diggerParams(), r.blockParams(), r.airParams(), r.scoreParams())
}

func (r *Rules) gameParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("lives", "lives at the start", &r.Lives, 1, 9),
		logic.IntParam("stages", "stages to clear to win the game", &r.Stages, 1, 99),
		logic.IntParam("stage_rows", "rows of blocks in a stage", &r.StageRows, 10, maxStageRows),
		logic.IntParam("start_column", "the digger's first column, from 0", &r.StartColumn, 0, Columns-1),
		logic.IntParam("race_depth", "the depth that wins a race", &r.RaceDepth, 10, 5000),
		logic.IntParam("death_ticks", "ticks for which play stops when a life is lost", &r.DeathTicks, 1, 600),
		logic.IntParam("safe_ticks", "ticks after that in which blocks break on the digger", &r.SafeTicks, 0, 600),
		logic.IntParam("clear_ticks", "ticks between stages", &r.ClearTicks, 1, 600),
	}
}

func (r *Rules) diggerParams() []logic.Param {
	return []logic.Param{
		logic.BoolParam("drill_by_moving", "moving into a block drills it, in place of a drill button",
			&r.DrillByMoving),
		logic.BoolParam("gravity", "the digger falls and climbs, in place of flying", &r.Gravity),
		logic.IntParam("walk_ticks", "ticks for a step", &r.WalkTicks, 1, 60),
		logic.IntParam("push_ticks", "ticks of pushing against a block before climbing it", &r.PushTicks, 1, 60),
		logic.IntParam("climb_ticks", "ticks for a climb", &r.ClimbTicks, 1, 60),
		logic.IntParam("drill_ticks", "ticks for a stroke of the drill button", &r.DrillTicks, 1, 60),
		logic.IntParam("buffer_ticks", "ticks for which a press waits for the digger to be free",
			&r.BufferTicks, 0, 60),
	}
}

func (r *Rules) blockParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("wobble_ticks", "least ticks for which a loose group wobbles", &r.WobbleTicks, 1, 600),
		logic.IntParam("fall_ticks", "ticks to fall a row", &r.FallTicks, 1, 60),
		logic.IntParam("flash_ticks", "least ticks for which a group flashes before it vanishes",
			&r.FlashTicks, 1, 600),
		logic.IntParam("vanish_size", "blocks that a group needs to vanish on landing", &r.VanishSize, 2, 99),
		logic.TableParam("colours", "colours in stages 1 to 5, which then repeat", r.Colours[:], 1, colourCount),
		logic.IntParam("x_hits", "hits that break an X block", &r.XHits, 1, 9),
		logic.IntParam("x_hit_ticks", "ticks between hits on an X block", &r.XHitTicks, 1, 60),
		logic.TableParam("x_percent", "percent of blocks that are stray X blocks, by stage", r.XPercent[:], 0, 100),
		logic.IntParam("x_free_rows", "rows at the top of a stage without stray X blocks",
			&r.XFreeRows, 0, maxStageRows),
	}
}

func (r *Rules) airParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("air_ticks", "ticks that a full tank lasts in stage 1", &r.AirTicks, 60, 36000),
		logic.IntParam("drain_step", "percent by which air drains faster with each stage", &r.DrainStep, 0, 100),
		logic.IntParam("drain_max", "the fastest drain, in percent of the first stage's", &r.DrainMax, 100, 1000),
		logic.IntParam("low_air", "percent of air under which the alarm sounds", &r.LowAir, 0, 100),
		logic.IntParam("alarm_ticks", "ticks between beeps of the alarm", &r.AlarmTicks, 10, 600),
		logic.IntParam("x_air", "percent of air that breaking an X block costs", &r.XAir, 0, 100),
		logic.IntParam("capsule_air", "percent of air in a capsule", &r.CapsuleAir, 0, 100),
		logic.IntParam("capsule_row", "the row of a stage's first capsule", &r.CapsuleRow, 1, maxStageRows),
		logic.IntParam("capsule_gap", "rows from one capsule to the next", &r.CapsuleGap, 1, maxStageRows),
		logic.IntParam("capsule_dip", "most rows by which chance lowers a capsule", &r.CapsuleDip, 0, 10),
		logic.TableParam("cage_sides", "X blocks around a capsule, by stage", r.CageSides[:], 0, 4),
	}
}

func (r *Rules) scoreParams() []logic.Param {
	return []logic.Param{
		logic.IntParam("drill_score", "points for a stroke that breaks anything", &r.DrillScore, 0, 1000),
		logic.IntParam("block_score", "points for each drilled block", &r.BlockScore, 0, 1000),
		logic.IntParam("vanish_score", "points for each block that vanishes by itself", &r.VanishScore, 0, 1000),
		logic.IntParam("capsule_score", "points for the first capsule; the nth gives n times as many",
			&r.CapsuleScore, 0, 1000),
		logic.IntParam("air_score", "points for each percent of air left at a stage clear", &r.AirScore, 0, 1000),
	}
}
