// Package puyocoach reviews a seat that plays Rensa with plain pairs.
package puyocoach

import (
	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

type coach struct {
	seat  int
	turns turns
}

// New returns the coach of a seat whose rules have plain pairs.
func New(_ *match.Setup, seat int) finding.Coach { return &coach{seat: seat} }

func (c *coach) Watch(round *match.Round, events []logic.Event) { c.turns.watch(round, c.seat, events) }

func (c *coach) Think() bool { return true }

var practice = [...]cause.Kind{cause.CutChain, cause.BuriedTrigger, cause.IgnoredAttack, cause.ToppedOut, AllClear: ""}

func (c *coach) Report(ended *match.Round) (report finding.Report) {
	lost := ended.IsOut(c.seat)
	for _, m := range c.turns.moments(lost) {
		outcome := func(piece puyo.Piece) finding.PuyoOutcome {
			shown := m.Field
			shown.Place(piece)
			after := shown
			return finding.PuyoOutcome{Piece: piece, Shown: shown, Links: after.Resolve(&puyo.Scoring{}).Links}
		}
		moment := finding.Moment{
			Kind:     finding.Kind{Name: m.Kind.String(), Title: text.MomentNames[m.Kind], Practise: practice[m.Kind]},
			Seat:     m.Seat,
			Tick:     m.Tick,
			Piece:    m.Piece,
			Sentence: finding.Say(text.MomentWords[m.Kind], m.Links, max(m.Left, m.Garbage)),
			Puyo:     &finding.PuyoChoice{Field: m.Field, Next: m.Next, Played: outcome(m.Played), Better: outcome(m.Better)},
		}
		if lost && report.Cause == nil && !m.Kind.Good() {
			report.Cause = &finding.Cause{Kind: moment.Kind.Practise, Tick: m.Tick, Sentence: moment.Sentence}
		}
		report.Moments = append(report.Moments, moment)
	}
	return report
}
