// Package modecoach reviews what a mode adds to a game: the rivals of a party, the two boards of Swap, the giant of a
// boss fight, and the race of Drill. Each has a file. All but Drill leave the moves to the coaches of their boards.
package modecoach

import (
	"slices"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// attackSeconds is the time before a knock-out in which garbage counts as a part of it.
const attackSeconds = 15

// These are the least garbage that can be blamed for a knock-out, in each board's unit.
const (
	leastPuyos = 24
	leastLines = 6
)

// partyCoach says who knocked a seat out.
type partyCoach struct {
	finding.Coach
	seat     int
	least    int32 // the least garbage that can be blamed
	arrivals []finding.Arrival
	outAt    int32 // the tick of the knock-out
}

// Party adds to a seat's coach what can be said of three or four seats.
func Party(setup *match.Setup, seat int, ordinary finding.Coach) finding.Coach {
	c := &partyCoach{Coach: ordinary, seat: seat, least: leastPuyos}
	if setup.Seats[seat].Rules.Game == match.Tetro {
		c.least = leastLines
	}
	return c
}

// Watch implements finding.Coach.
func (c *partyCoach) Watch(round *match.Round, events []logic.Event) {
	c.Coach.Watch(round, events)
	for _, event := range events {
		switch {
		case int(event.Seat) != c.seat+1:
		case event.Kind == logic.EventReceive && event.Other > 0:
			c.arrivals = append(c.arrivals, finding.ArrivalOf(round, event))
		case event.Kind == logic.EventTopOut:
			c.outAt = round.Tick
		}
	}
}

// lastAttack is the garbage that came just before a knock-out.
type lastAttack struct {
	tick     int32 // of the first of it
	total    int32
	bySender [logic.MaxSeats]int32
	fiercest int // the seat that sent the most
}

func (c *partyCoach) lastAttack() (attack lastAttack) {
	for _, a := range c.arrivals {
		if a.Tick < c.outAt-attackSeconds*logic.TicksPerSecond || a.Tick > c.outAt {
			continue
		}
		if attack.total == 0 {
			attack.tick = a.Tick
		}
		attack.total += a.Garbage
		attack.bySender[a.Sender] += a.Garbage
	}
	attack.fiercest = slices.Index(attack.bySender[:], slices.Max(attack.bySender[:]))
	return attack
}

// senders counts the rivals who had a part in the attack.
func (a *lastAttack) senders() (count int32) {
	for _, garbage := range a.bySender {
		count += min(garbage, 1)
	}
	return count
}

// Report implements finding.Coach. Several rivals are blamed if the others together sent two thirds as much as the
// fiercest, unless the player's own last move lost the round. Otherwise a moment says who attacked.
func (c *partyCoach) Report(ended *match.Round) finding.Report {
	report := c.Coach.Report(ended)
	attack := c.lastAttack()
	if report.Cause == nil || attack.total < c.least {
		return report
	}

	most := attack.bySender[attack.fiercest]
	fiercest := int32(attack.fiercest + 1)
	ownDoing := report.Cause.Kind == cause.ToppedOut || report.Cause.Kind == cause.BlockedEntry
	if !ownDoing && 3*(attack.total-most) >= 2*most {
		sentence := finding.Say(text.PartyLostToSeveral, attack.senders(), attack.total, attackSeconds, fiercest, most)
		report.Cause = &finding.Cause{Kind: cause.GangedUp, Tick: attack.tick, Sentence: sentence}
		return report
	}

	sentence := finding.Say(text.PartyAttackedBy, fiercest, most, attack.total, attackSeconds)
	if most == attack.total {
		sentence = finding.Say(text.PartyAttackedByOne, fiercest, attack.total, attackSeconds)
	}
	report.Moments = withNote(report.Moments, finding.Moment{
		Kind:     finding.Kind{Name: "attacker", Title: text.PartyAttacker, Practise: report.Cause.Kind},
		Seat:     c.seat,
		Tick:     attack.tick,
		Sentence: sentence,
	})
	return report
}

// withNote adds a moment that costs nothing after the faults, if there is room for it.
func withNote(moments []finding.Moment, note finding.Moment) []finding.Moment {
	faults, praise := split(moments)
	if len(faults) < finding.MostFaults {
		faults = append(faults, note)
	}
	return slices.Concat(faults, praise)
}

// split separates the faults from the praise.
func split(moments []finding.Moment) (faults, praise []finding.Moment) {
	for _, m := range moments {
		if m.Kind.Good() {
			praise = append(praise, m)
		} else {
			faults = append(faults, m)
		}
	}
	return faults, praise
}
