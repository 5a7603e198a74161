package puyocoach

import (
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// This file finds the faults that a player makes while building.

const (
	// heavyGarbage is so much garbage that a player may rightly give up a chain to answer it.
	heavyGarbage = 2 * puyo.Width
	// tallRows is the height from which a column under a cross is dangerously tall.
	tallRows = 9
	// spareCells is so many free cells that a player cannot have been short of room.
	spareCells = 4 * puyo.Width
)

// atLeisure reports whether the player was free to build: no heavy attack was coming, and a quiet move was possible.
func (t *turn) atLeisure() bool { return t.threat < heavyGarbage && t.building != nil }

// buildsFreely reports whether the player was at leisure, and not buried. One who is buried has to dig, and has no use
// for advice on building well.
func (t *turn) buildsFreely() bool { return t.atLeisure() && !t.isBuried() }

// digs reports whether the move cleared garbage from the field.
func (t *turn) digs() bool { return garbageIn(&t.played.after) < garbageIn(&t.seen.Field) }

func freeCells(field *puyo.Field) int32 {
	return int32(puyo.Rows(puyo.VisibleRows).Without(field.Filled()).Count())
}

// findCut finds a move that shortened a held chain, or covered its trigger.
func (c *coach) findCut(i int) (fault, bool) {
	t := &c.turns[i]
	held := t.held.Links
	if held < c.level.links || !t.atLeisure() {
		return fault{}, false
	}

	left := max(t.played.chain.Links, t.played.held)
	kept := t.building.held
	if !isLoss(min(held, kept), left) || c.isDetour(i) {
		return fault{}, false
	}

	f := fault{kind: cut, better: t.building}
	switch {
	case t.coversTrigger():
		f.kind = covered
		f.sentence = finding.Say(text.Covered, held, kept)
	case left < 2:
		f.sentence = finding.Say(text.CutWhole, held, kept)
	default:
		f.sentence = finding.Say(text.Cut, held, left, kept)
	}
	return f, true
}

// coversTrigger reports whether a quiet move put a puyo of another colour where a key of the held chain had to go.
func (t *turn) coversTrigger() bool {
	after := &t.played.after
	strangers := after.Filled().Without(after.Holding(t.trigger.Colour))
	return t.played.quiet() && strangers.And(t.trigger.Cells).Any()
}

// isDetour reports whether a move shortened the held chain only on the way to a longer one. A good player often
// covers a trigger with the first puyos of a new link.
func (c *coach) isDetour(i int) bool {
	t := &c.turns[i]
	if c.level.detours {
		return !isLoss(t.held.Links, c.longestAfter(i, exposedPairs))
	}
	if c.regained(i) <= t.held.Links {
		return false
	}
	inSight := reach(&t.played.after, t.seen.Rules, t.seen.Next[:])
	return inSight > t.held.Links
}

// findSinglePop finds a pop of one link, where the same pair could have built on.
func (c *coach) findSinglePop(i int) (fault, bool) {
	t := &c.turns[i]
	if !c.level.basics || t.played.chain.Links != 1 || t.threat > 0 || !t.buildsFreely() {
		return fault{}, false
	}
	hasPurpose := t.digs() || t.allClear || t.seen.AllClearBonus || freeCells(&t.seen.Field) < spareCells
	f := fault{kind: singlePop, better: t.building}
	popped := t.played.chain.Cleared
	switch {
	case hasPurpose:
		return fault{}, false
	case t.building.held > t.played.held:
		f.sentence = finding.Say(text.SinglePop, popped, t.building.held)
	case c.level.firstSteps && t.played.held == 0:
		f.sentence = finding.Say(text.SinglePopOnly, popped)
	default:
		return fault{}, false
	}
	return f, true
}

// findScattered finds a quiet move that put neither puyo beside its own colour, where another joined colours up.
func (c *coach) findScattered(i int) (fault, bool) {
	t := &c.turns[i]
	if !c.level.colours || !t.played.quiet() || !t.buildsFreely() || t.played.held > t.held.Links {
		return fault{}, false
	}
	oneColour := t.piece.Colours[0] == t.piece.Colours[1]
	if oneColour || t.joinsColours(&t.played) || !t.joinsColours(t.building) {
		return fault{}, false
	}
	return fault{kind: scattered, sentence: finding.Say(text.Scattered), better: t.building}, true
}

// joinsColours reports whether a quiet move puts either puyo beside one of its colour that was already in the field.
func (t *turn) joinsColours(o *option) bool {
	field := &t.seen.Field
	for _, landed := range o.move.Pair(t.piece.Colours).Landing(field).All {
		own := field.Holding(landed.Colour)
		left := landed.X > 0 && own.Has(landed.X-1, landed.Y)
		right := landed.X < puyo.Width-1 && own.Has(landed.X+1, landed.Y)
		below := landed.Y > 0 && own.Has(landed.X, landed.Y-1)
		if left || right || below {
			return true
		}
	}
	return false
}

// findMissedLink finds a quiet move, where another would have made a much longer chain.
func (c *coach) findMissedLink(i int) (fault, bool) {
	t := &c.turns[i]
	if !c.level.basics || !t.played.quiet() || !t.buildsFreely() {
		return fault{}, false
	}
	possible := t.building.held
	reached := max(t.held.Links, t.played.held)
	if !c.level.firstSteps {
		reached = max(reached, c.regained(i)) // The player may have been on another way to the same length.
	}
	if possible < c.level.links || possible <= reached || !isLoss(possible, t.played.held) {
		return fault{}, false
	}

	sentence := finding.Say(text.MissedLink, possible)
	return fault{kind: missedLink, sentence: sentence, better: t.building}, true
}

// findTallColumn finds a move that made a column under a cross dangerously tall, while others were low.
func (c *coach) findTallColumn(i int) (fault, bool) {
	t := &c.turns[i]
	before := t.seen.Rules.RiskyHeight(&t.seen.Field)
	after := t.played.height
	if !c.level.basics || t.toppedOut || t.building == nil || after < tallRows || after <= before {
		return fault{}, false
	}
	free := freeCells(&t.played.after)
	if free < spareCells || t.building.height > before {
		return fault{}, false
	}

	sentence := finding.Say(text.TallColumn, after, free)
	return fault{kind: tallColumn, sentence: sentence, better: t.building}, true
}

// findTopOut finds a move that lost the round, where another had room for all the garbage that could be foreseen.
func (c *coach) findTopOut(i int) (fault, bool) {
	t := &c.turns[i]
	if !t.toppedOut || t.roomAfter(&t.played) > 0 {
		return fault{}, false
	}
	better, found := t.roomiest()
	if !found {
		return fault{}, false
	}

	sentence := finding.Say(text.TopOut)
	if t.seen.Rules.HasRoom(&t.played.after) {
		sentence = finding.Say(text.TopOutUnderGarbage, t.threat)
	}
	return fault{kind: topOut, sentence: sentence, better: &better}, true
}
