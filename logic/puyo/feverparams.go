package puyo

import "rensa/logic"

// This file describes the keys of a rules file that are about drop sets, power and fever.

// The limits of a build's power.
const (
	minPower = 10
	maxPower = 400
)

func (r *Rules) buildParams() []logic.Param {
	return []logic.Param{
		dropSetParam("drop_set", "the shapes dealt, over and over: 2 a pair, L and J three, O four, B four of one colour",
			&r.DropSet),
		logic.IntParam("power", "percent of the chain power, from link 5 on", &r.Power, minPower, maxPower),
		logic.BoolParam("by_character", "a seat with a character takes those two from the next two keys", &r.ByCharacter),
		dropSetsParam("cast_drop_sets", "for mofu, keko, pachi, horu, kaku, hibana, fuku and gekka", r.Cast.DropSets[:]),
		logic.TableParam("cast_powers", "in the same order", r.Cast.Powers[:], minPower, maxPower),
	}
}

func (f *FeverRules) params() []logic.Param {
	return []logic.Param{
		logic.ChoiceParam("fever", "a full gauge starts a fever, or the whole round is one",
			&f.Mode, "off", "gauge", "endless"),
		logic.IntParam("fever_lamps", "links that must cancel garbage to fill the gauge", &f.Lamps, 1, MaxLamps),
		logic.IntParam("fever_start_lamps", "lamps that are lit at first, and after a fever", &f.StartLamps, 0, MaxLamps-1),
		logic.IntParam("fever_seconds", "the timer at first, and after a fever; 0 for no timer", &f.Seconds, 0, 99),
		logic.IntParam("fever_most_seconds", "the timer gains nothing beyond this", &f.MostSeconds, 1, 99),
		logic.IntParam("fever_seed_links", "length of the first ready-made chain",
			&f.SeedLinks, MinSeedLinks, MaxSeedLinks),
		logic.IntParam("fever_held_garbage", "held garbage that an endless fever begins with in versus",
			&f.HeldGarbage, 0, 10_000),
		logic.TableParam("fever_chain_power", "chain_power in fever", f.ChainPower[:], 0, maxMultiplier),
		logic.IntParam("fever_pop_ticks", "pop_ticks in fever", &f.PopTicks, 1, 600),
		logic.IntParam("fever_bounce_ticks", "bounce_ticks in fever", &f.BounceTicks, 0, 600),
		logic.IntParam("fever_entry_ticks", "pause as a fever begins", &f.EntryTicks, 1, 600),
		logic.IntParam("fever_seed_ticks", "fall of a ready-made chain", &f.SeedTicks, 1, 600),
		logic.IntParam("fever_exit_ticks", "pause as a fever ends", &f.ExitTicks, 1, 600),
	}
}

// dropSetParam describes a drop set, as its letters.
func dropSetParam(key, help string, set *DropSet) logic.Param {
	get := func() logic.Value { return logic.Text(set.String()) }
	parse := func(v logic.Value) error {
		parsed, err := ParseDropSet(v.Text)
		if err == nil {
			*set = parsed
		}
		return err
	}
	return logic.Param{Key: key, Help: help, Get: get, Set: parse}
}

// dropSetsParam describes a table of drop sets. A shorter list fills the rest of the table with its last set.
func dropSetsParam(key, help string, sets []DropSet) logic.Param {
	get := func() logic.Value {
		end := len(sets)
		for end > 1 && sets[end-1] == sets[end-2] {
			end--
		}
		items := make([]logic.Value, end)
		for i := range items {
			items[i] = logic.Text(sets[i].String())
		}
		return logic.List(items...)
	}
	parse := func(v logic.Value) error {
		if len(v.List) == 0 || len(v.List) > len(sets) {
			return logic.Errorf("value.drop_sets", "must be a list of 1 to %d drop sets", len(sets))
		}
		parsed := make([]DropSet, len(sets))
		for i := range parsed {
			set, err := ParseDropSet(v.List[min(i, len(v.List)-1)].Text)
			if err != nil {
				return logic.Errorf("value.in_drop_sets", "drop set %d %w", i+1, err)
			}
			parsed[i] = set
		}
		copy(sets, parsed)
		return nil
	}
	return logic.Param{Key: key, Help: help, Get: get, Set: parse}
}
