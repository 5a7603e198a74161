package people

import (
	"reflect"
	"testing"
)

func TestWhichRunsOfMatchesAreOneSided(t *testing.T) {
	type players = []Player
	repeat := func(times int, play func() ID) (last ID) {
		for range times {
			last = play()
		}
		return last
	}
	duels := func(h *household, times int, winner, loser Player) ID {
		return repeat(times, func() ID { return h.finish(winner, loser) })
	}
	annBeatsBo := Imbalance{Outplayed: players{bo}, Unbeaten: players{ann}}

	for name, c := range map[string]struct {
		play func(h *household) ID
		want Imbalance
	}{
		"two duels":   {func(h *household) ID { return duels(h, 2, ann, bo) }, Imbalance{}},
		"three duels": {func(h *household) ID { return duels(h, 3, ann, bo) }, annBeatsBo},
		"with others' matches between": {func(h *household) ID {
			return repeat(3, func() ID { h.finish(bo, cy); return h.finish(ann, bo) })
		}, annBeatsBo},
		"one went to two rounds to one": {func(h *household) ID {
			h.match(duels(h, 2, ann, bo)).Sides[1].Rounds = 1
			return h.finish(ann, bo)
		}, Imbalance{}},
		"one was yesterday": {func(h *household) ID {
			h.match(h.finish(ann, bo)).Date = "2026-12-23"
			return duels(h, 2, ann, bo)
		}, Imbalance{}},
		"guests": {
			func(h *household) ID { return duels(h, 3, guest, Player{Number: 2}) },
			Imbalance{Outplayed: players{{Number: 2}}, Unbeaten: players{guest}},
		},
		"losses to a CPU": {
			func(h *household) ID { return duels(h, 3, cpu, bo) },
			Imbalance{Outplayed: players{bo}, Unbeaten: players{cpu}},
		},
		"wins over a CPU": {func(h *household) ID { return duels(h, 3, ann, cpu) }, Imbalance{}},
		"teams": {func(h *household) ID {
			return repeat(3, func() ID { return h.winAsTeam(players{ann, bo}, players{cy, cpu}) })
		}, Imbalance{Outplayed: players{cy}, Unbeaten: players{ann, bo}}},
		"teams that change": {func(h *household) ID {
			h.winAsTeam(players{ann, di}, players{cy, bo})
			return repeat(2, func() ID { return h.winAsTeam(players{ann, bo}, players{cy, di}) })
		}, Imbalance{}},
		"one who is always last": {func(h *household) ID {
			h.finish(ann, bo, cy)
			h.finish(bo, ann, cy)
			return h.finish(ann, bo, cy)
		}, Imbalance{Outplayed: players{cy}}},
		"one who always wins": {func(h *household) ID {
			h.finish(ann, bo, cy)
			h.finish(ann, cy, bo)
			return h.finish(ann, bo, cy)
		}, Imbalance{Unbeaten: players{ann}}},
		"an offer that was passed over": {func(h *household) ID {
			h.Apply(Change{NoteOffer: &NoteOffer{duels(h, 3, ann, bo), OfferPassed}})
			return duels(h, 6, ann, bo)
		}, Imbalance{}},
		"a new run after one that was passed over": {func(h *household) ID {
			h.Apply(Change{NoteOffer: &NoteOffer{duels(h, 3, ann, bo), OfferPassed}})
			h.finish(bo, ann)
			return duels(h, 3, ann, bo)
		}, annBeatsBo},
		"an offer that was taken and was not enough": {func(h *household) ID {
			h.Apply(Change{NoteOffer: &NoteOffer{duels(h, 3, ann, bo), OfferTaken}})
			return h.finish(ann, bo)
		}, annBeatsBo},
	} {
		h := newFamily()
		if got := h.ImbalanceAt(c.play(h)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
