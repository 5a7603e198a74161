package turns

import (
	"cmp"
	"slices"
)

// This file has the knockout of more than two at a time. Each round splits its entrants into heats that are as equal
// as can be. The better half of a heat go on, rounded up, until two are left for the final. Entrants who share the last
// place that goes on have a play-off for it.

// Fate is how an entrant has fared in one heat.
type Fate uint8

// The fates.
const (
	Undecided Fate = iota
	Through
	Out
)

// Runner is an entrant in a heat.
type Runner struct {
	Entrant int
	Fate    Fate
}

// entry is a runner with the heat that they are in.
type entry struct {
	Runner
	round, heat int   // both count from 0
	played      bool  // the heat has had a match, though a play-off may follow
	place       uint8 // in that first match
}

// mostEntries is more than a knockout needs. Eight in threes, the longest, have 8 + 5 + 3 + 2.
const mostEntries = 4 * MostPresent

// heats holds the rounds that have been drawn, as a list of entries from the first round on.
type heats struct {
	entries [mostEntries]entry
	count   int
	round   int // the round that is being played
}

// goOn is how many go on from a heat of a size.
func goOn(size int) int { return (size + 1) / 2 }

// deal splits entrants into as few heats as the seats allow. Neighbours in the list get different heats.
func deal(entrants []int, seats int) [][]int {
	dealt := make([][]int, (len(entrants)+seats-1)/seats)
	for i, who := range entrants {
		dealt[i%len(dealt)] = append(dealt[i%len(dealt)], who)
	}
	return dealt
}

// current returns the entries of the round that is being played.
func (h *heats) current() []entry {
	all := h.entries[:h.count]
	first := slices.IndexFunc(all, func(e entry) bool { return e.round == h.round })
	if first < 0 {
		return nil
	}
	return all[first:]
}

// pick lists the entrants of the current round whose entries pass a test.
func (h *heats) pick(passes func(entry) bool) (entrants []int) {
	for _, e := range h.current() {
		if passes(e) {
			entrants = append(entrants, e.Entrant)
		}
	}
	return entrants
}

// survivors lists those who are not out.
func (h *heats) survivors() []int { return h.pick(func(e entry) bool { return e.Fate != Out }) }

// inHeat lists those of a heat of the current round who have a fate.
func (h *heats) inHeat(heat int, fate Fate) []int {
	return h.pick(func(e entry) bool { return e.heat == heat && e.Fate == fate })
}

func (h *heats) size(heat int) int { return len(h.pick(func(e entry) bool { return e.heat == heat })) }

// placesLeft is how many more can go on from a heat.
func (h *heats) placesLeft(heat int) int { return goOn(h.size(heat)) - len(h.inHeat(heat, Through)) }

// find returns an entrant's entry in the current round, or nil.
func (h *heats) find(who int) *entry {
	current := h.current()
	if i := slices.IndexFunc(current, func(e entry) bool { return e.Entrant == who }); i >= 0 {
		return &current[i]
	}
	return nil
}

func (h *heats) begun() bool {
	return slices.ContainsFunc(h.current(), func(e entry) bool { return e.played })
}

func (h *heats) add(who, heat int) {
	h.entries[h.count] = entry{Runner: Runner{Entrant: who}, round: h.round, heat: heat}
	h.count++
}

// draw makes the current round's heats anew, for the given entrants.
func (h *heats) draw(entrants []int, seats int) {
	h.count -= len(h.current())
	clear(h.entries[h.count:])
	for heat, runners := range deal(entrants, seats) {
		for _, who := range runners {
			h.add(who, heat)
		}
	}
}

// enter finds a newcomer a seat in a heat of the first round that is yet to be played, and reports whether it could.
// Until the round begins, it is drawn again with those who are present.
func (h *heats) enter(who int, present []int, seats int) bool {
	if h.round > 0 || h.find(who) != nil || h.count == MostPresent {
		return false // Nobody gets a second life by leaving and coming back.
	}
	if !h.begun() {
		h.draw(append(present, who), seats)
		return true
	}
	for _, e := range h.current() {
		if !e.played && e.Fate == Undecided && h.size(e.heat) < seats {
			h.add(who, e.heat)
			return true
		}
	}
	return false
}

// withdraw takes a leaver out. A round that has not begun is drawn again without them.
func (h *heats) withdraw(who, seats int) {
	own := h.find(who)
	if own == nil {
		return
	}
	if !h.begun() {
		h.draw(h.pick(func(e entry) bool { return e.Entrant != who }), seats)
		return
	}

	if own.played {
		own.Fate = Out
	} else {
		leaver := *own
		h.count = len(slices.DeleteFunc(h.entries[:h.count], func(e entry) bool { return e == leaver }))
	}
	h.moveOn(seats)
}

// next returns the players of the first heat that is undecided: all of it, or those in its play-off.
func (h *heats) next() []int {
	for _, e := range h.current() {
		if e.Fate == Undecided {
			return h.inHeat(e.heat, Undecided)
		}
	}
	return nil
}

// record takes in the result of the next match. It does nothing in an evening that has no heats.
func (h *heats) record(result []Finish, seats int) {
	if h.count == 0 {
		return
	}
	places := h.placesLeft(h.find(result[0].Entrant).heat)
	for _, finish := range result {
		own := h.find(finish.Entrant)
		own.played = true
		own.place = cmp.Or(own.place, finish.Place)
		own.Fate = fateOf(finish, result, places)
	}
	h.moveOn(seats)
}

// fateOf says what a finish means in a match from which a number of places go on.
func fateOf(own Finish, result []Finish, places int) Fate {
	ahead := 0
	level := 0
	for _, other := range result {
		if other.Place < own.Place {
			ahead++
		} else if other.Place == own.Place {
			level++
		}
	}
	switch {
	case ahead >= places:
		return Out
	case ahead+level <= places:
		return Through
	}
	return Undecided
}

// moveOn lets those through who have nobody left to beat, and draws the next round once all heats are decided.
func (h *heats) moveOn(seats int) {
	for _, e := range h.current() {
		undecided := h.inHeat(e.heat, Undecided)
		if len(undecided) > h.placesLeft(e.heat) {
			continue
		}
		for _, who := range undecided {
			h.find(who).Fate = Through
		}
	}

	survivors := h.survivors()
	if h.next() == nil && len(survivors) > 1 {
		h.round++
		h.draw(survivors, seats)
	}
}

// progress counts the rounds that an entrant has reached, and one more for not being out.
func (h *heats) progress(who int) (reached int) {
	for _, e := range h.entries[:h.count] {
		if e.Entrant == who {
			reached++
		}
	}
	if slices.Contains(h.survivors(), who) {
		reached++
	}
	return reached
}

// lastPlace is an entrant's place in the last heat that they have played, or 0 if there is none.
func (h *heats) lastPlace(who int) (place int) {
	for _, e := range h.entries[:h.count] {
		if e.Entrant == who && e.played {
			place = int(e.place)
		}
	}
	return place
}

// rounds returns the rounds that have been drawn, and then the shape of those to come.
func (h *heats) rounds(seats int) [][]Heat {
	rounds := make([][]Heat, h.round+1)
	for _, e := range h.entries[:h.count] {
		for len(rounds[e.round]) <= e.heat {
			rounds[e.round] = append(rounds[e.round], nil)
		}
		rounds[e.round][e.heat] = append(rounds[e.round][e.heat], e.Runner)
	}

	var field []int
	for heat := range rounds[h.round] {
		field = append(field, h.inHeat(heat, Through)...)
		if len(h.inHeat(heat, Undecided)) > 0 {
			field = append(field, make([]int, h.placesLeft(heat))...)
		}
	}
	for len(field) > 1 || len(field) == 1 && len(rounds[len(rounds)-1]) > 1 {
		var round []Heat
		goingOn := 0
		for _, entrants := range deal(field, seats) {
			round = append(round, newHeat(entrants))
			goingOn += goOn(len(entrants))
		}
		rounds = append(rounds, round)
		field = make([]int, goingOn)
	}
	return rounds
}
