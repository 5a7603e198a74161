package dojo

import (
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/text"
)

// Verdict is how a try stands.
type Verdict uint8

// The verdicts.
const (
	Open Verdict = iota // the pupil is still playing
	Passed
	Missed
)

// These are the lengths of the rival's chains.
const (
	// LeastThreat is the shortest chain that must be answered. A shorter one sends about a row of garbage at most.
	LeastThreat = 3
	// LeastCount and MostCount are the answers that the kata of counting offers.
	LeastCount = 2
	MostCount  = 8
)

func remark(phrase *text.Phrase, numbers ...int32) school.Remark {
	return school.Remark{Phrase: phrase, Numbers: numbers}
}

// colourRemark returns a remark whose first placeholder names a colour.
func colourRemark(phrase *text.Phrase, colour puyo.Cell, numbers ...int32) school.Remark {
	return school.Remark{Phrase: phrase, Word: text.KataColours[colour-puyo.Red], Numbers: numbers}
}

// EndsAt is the shortest chain that ends a try at a chain: half the goal. Anything shorter only tidies the field.
func (k *Kata) EndsAt() int32 { return max((k.Links+1)/2, 2) }

// Judge says how the play stands after its last move. Unless it is open, the remark says what happened.
func (p *Play) Judge() (Verdict, school.Remark) {
	switch {
	case len(p.Turns) == 0:
		return Open, school.Remark{}
	case p.Kata.Kind == Opening:
		return p.judgeOpening()
	case p.Kata.Kind == Answering:
		return p.judgeAnswer()
	default:
		return p.judgeChain()
	}
}

// judgeChain judges a kata that is passed by firing a chain.
func (p *Play) judgeChain() (Verdict, school.Remark) {
	last := p.last()
	fired := last.Links >= p.Kata.EndsAt()
	switch {
	case last.Links >= p.Kata.Links:
		return Passed, p.praise()
	case fired:
		return Missed, p.whyShort()
	case !last.After.HasRoom():
		return Missed, remark(text.KataToppedOut)
	case p.PairsLeft() == 0:
		return Missed, p.whyUnfired()
	}
	return Open, school.Remark{}
}

func (p *Play) praise() school.Remark {
	links := p.last().Links
	pairs := int32(len(p.Turns))
	switch {
	case links > p.Kata.Links:
		return remark(text.KataBeyond, links, pairs)
	case len(p.Turns) < len(p.Deal.Model):
		return remark(text.KataQuicker, links, pairs)
	}
	return remark(text.KataFired, links, pairs)
}

// whyShort says what happened in a play whose chain fell short of the goal.
func (p *Play) whyShort() school.Remark {
	links := p.last().Links
	before := p.fieldBefore(len(p.Turns) - 1)
	if held, trigger := Held(&before); held > links {
		return colourRemark(text.KataOtherTrigger, trigger.Colour, links, held, int32(trigger.X)+1)
	}
	if peak, pair := p.peak(len(p.Turns) - 1); peak > links {
		return remark(text.KataLostChain, peak, pair)
	}
	// Each further link would have taken at least two pairs.
	if left := int32(p.PairsLeft()); left >= 2*(p.Kata.Links-links) {
		return remark(text.KataTooSoon, links, left)
	}
	return remark(text.KataShort, links, p.Kata.Links-links)
}

// whyUnfired says what happened in a play whose pairs ran out.
func (p *Play) whyUnfired() school.Remark {
	held, trigger := Held(&p.last().After)
	peak, pair := p.peak(len(p.Turns))
	switch {
	case held >= p.Kata.Links:
		return colourRemark(text.KataWasReady, trigger.Colour, held, int32(trigger.X)+1)
	case peak > held:
		return remark(text.KataLostChain, peak, pair)
	case held > 0:
		return remark(text.KataRanOut, held)
	case p.Kata.Kind == Digging:
		return remark(text.KataStillBuried)
	}
	return remark(text.KataNoChain)
}

// peak returns the longest chain that the field has held within so many turns, and the pair after which it held that no
// more. Pairs count from 1.
func (p *Play) peak(turns int) (links, lostBy int32) {
	links, _ = Held(&p.Deal.Start)
	lostBy = 1
	for i := range turns {
		if p.Turns[i].Held >= links {
			links = p.Turns[i].Held
			lostBy = int32(i) + 2
		}
	}
	return links, lostBy
}

func (p *Play) fieldBefore(turn int) puyo.Field {
	if turn == 0 {
		return p.Deal.Start
	}
	return p.Turns[turn-1].After
}

// judgeAnswer judges the kata of answering. A real threat needs a chain that is as long, and against anything less the
// pupil's own chain must be kept.
func (p *Play) judgeAnswer() (Verdict, school.Remark) {
	last := p.last()
	attack := LinksOf(p.Deal.Rival)
	own, _ := Held(&p.Deal.Start)
	threat := attack >= LeastThreat
	switch {
	case threat && last.Links >= attack:
		return Passed, remark(text.KataAnswered, attack, last.Links)
	case threat && last.Links >= LeastThreat:
		return Missed, remark(text.KataWeakAnswer, attack, last.Links)
	case last.Links >= LeastThreat:
		return Missed, remark(text.KataOverspent, attack, last.Links)
	case !last.After.HasRoom():
		return Missed, remark(text.KataToppedOut)
	case p.PairsLeft() > 0:
		return Open, school.Remark{}
	case threat:
		return Missed, remark(text.KataUnanswered, attack)
	case last.Held < own:
		return Missed, remark(text.KataHeldButCut, attack, own)
	}
	return Passed, remark(text.KataHeldFire, attack, last.Held)
}

// judgeCount judges an answer to how long a chain the rival holds.
func judgeCount(rival *puyo.Field, answer int32) (Verdict, school.Remark) {
	links, trigger := Held(rival)
	column := int32(trigger.X) + 1
	if answer == links {
		return Passed, colourRemark(text.KataCounted, trigger.Colour, links, column)
	}
	return Missed, colourRemark(text.KataMiscounted, trigger.Colour, links, column, answer)
}
