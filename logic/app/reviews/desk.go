package reviews

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/review"
)

// MaxStudies is how many rounds a desk keeps, reviewed or not. The oldest makes room for a new one.
const MaxStudies = 32

// ClosingSteps is how many steps the game gives to Finish as it closes. That is enough for about twenty rounds of a duel,
// and takes at most about a second.
const ClosingSteps = 8000

// Desk reviews rounds a little at a time, and keeps the latest reviews. It stores the cause of each round that a saved
// person has lost, whether or not anybody opens the review.
type Desk struct {
	roster  *seating.Roster
	studies []*study // the oldest is first
}

// study is the review of one round.
type study struct {
	setup     match.Setup
	recording *replay.Recording
	job       *review.Job   // nil before the first step and after the last
	sides     []review.Side // nil until the review is done

	wanted bool    // the review is to be worked out even while no screen shows it
	losers []loser // the saved people who are to get its causes
}

// loser is a saved person who has lost a round at a seat.
type loser struct {
	seat int
	loss people.NoteLoss // has no cause yet
}

// NewDesk returns a desk that stores causes in a roster.
func NewDesk(roster *seating.Roster) *Desk { return &Desk{roster: roster} }

// Hand gives the desk a round that people have lost.
func (d *Desk) Hand(lost play.LostRound) {
	s := d.studyOf(&lost.Setup, lost.Recording)
	s.wanted = true
	for seat, person := range lost.People {
		if person != people.Guest {
			loss := people.Loss{ID: d.roster.NewID(), Match: lost.Match}
			s.losers = append(s.losers, loser{seat, people.NoteLoss{Person: person, Loss: loss}})
		}
	}
	d.storeInOrder()
}

// Cause returns why a seat lost a round. It is cause.None until the round has been reviewed.
func (d *Desk) Cause(recording *replay.Recording, seat int) cause.Kind {
	if s := d.find(recording); s != nil && s.done() {
		return s.cause(seat)
	}
	return cause.None
}

// Weaknesses lists what a seat should practise after a round: the cause of its loss, and then those of its faults, the
// costliest first. It is empty until the round has been reviewed.
func (d *Desk) Weaknesses(recording *replay.Recording, seat int) (kinds []cause.Kind) {
	s := d.find(recording)
	if s == nil || !s.done() {
		return nil
	}
	kinds = append(kinds, s.cause(seat))
	for _, moment := range s.sides[seat].Moments {
		kinds = append(kinds, moment.Kind.Practise)
	}
	return slices.DeleteFunc(kinds, func(kind cause.Kind) bool { return kind == cause.None })
}

// Work goes on with the newest round that waits, until the deadline. Without a deadline it takes one step.
func (d *Desk) Work(deadline logic.Deadline) {
	for _, s := range slices.Backward(d.studies) {
		if !s.wanted || s.done() {
			continue
		}
		d.step(s)
		for deadline != nil && !deadline.Passed() && !s.done() {
			d.step(s)
		}
		return
	}
}

// Finish finds and stores the causes that saved people still wait for, as far as a number of steps allows. It begins
// with the newest round, and gives up those that it does not reach.
func (d *Desk) Finish(steps int) {
	for _, s := range slices.Backward(d.studies) {
		for ; steps > 0 && s.awaited(); steps-- {
			d.step(s)
		}
		if s.awaited() {
			s.losers = nil
		}
	}
	d.storeInOrder()
}

func (d *Desk) find(recording *replay.Recording) *study {
	i := slices.IndexFunc(d.studies, func(s *study) bool { return s.recording == recording })
	if i < 0 {
		return nil
	}
	return d.studies[i]
}

// studyOf returns the study of a round, which it begins if there is none.
func (d *Desk) studyOf(setup *match.Setup, recording *replay.Recording) *study {
	if s := d.find(recording); s != nil {
		return s
	}
	if len(d.studies) == MaxStudies {
		// A round that somebody still waits for goes only if all the others are waited for too.
		spare := slices.IndexFunc(d.studies, func(s *study) bool { return len(s.losers) == 0 })
		spare = max(spare, 0)
		d.studies = slices.Delete(d.studies, spare, spare+1)
	}
	s := &study{setup: *setup, recording: recording}
	d.studies = append(d.studies, s)
	return s
}

// step does the next small part of a review that is not done.
func (d *Desk) step(s *study) {
	if s.job == nil {
		s.job = review.Start(&s.setup, s.recording)
	}
	if !s.job.Step() {
		return
	}
	s.sides = s.job.Sides()
	s.job = nil
	d.storeInOrder()
	d.roster.Shell.Invalidate()
}

// storeInOrder stores the causes that have been found, up to the first round that somebody still waits for. The newest
// round is reviewed first, but a person's losses are kept in the order in which they were played.
func (d *Desk) storeInOrder() {
	for _, s := range d.studies {
		if s.awaited() {
			return
		}
		d.storeCauses(s)
	}
}

func (d *Desk) storeCauses(s *study) {
	for _, l := range s.losers {
		l.loss.Cause = s.cause(l.seat)
		if l.loss.Cause != cause.None {
			d.roster.Commit(people.Change{NoteLoss: &l.loss})
		}
	}
	s.losers = nil
}

func (s *study) done() bool { return s.sides != nil }

// awaited reports whether a saved person waits for the review.
func (s *study) awaited() bool { return len(s.losers) > 0 && !s.done() }

func (s *study) cause(seat int) cause.Kind {
	if found := s.sides[seat].Cause; found != nil {
		return found.Kind
	}
	return cause.None
}
