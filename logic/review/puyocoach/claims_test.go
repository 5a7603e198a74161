package puyocoach_test

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// claim is what one figure of a sentence says of a chain's length.
type claim uint8

const (
	noChain     claim = iota // the figure is not a chain's length
	held                     // the chain was held as the pair appeared
	fired                    // the played move fired it
	heldOrFired              // it was the longer of those two
	left                     // the played move fired it, or left it held
	kept                     // the better move leaves it held
	fireable                 // it is the largest chain that the pair could fire
	rivalHeld                // the rival held it
	rivalFired               // the rival fired it afterwards
)

// claims has the claim of each figure of every sentence.
var claims = map[*text.Phrase][]claim{
	text.Cut:                {held, left, kept},
	text.CutWhole:           {held, kept},
	text.Covered:            {held, kept},
	text.SinglePop:          {noChain, kept},
	text.SinglePopOnly:      {noChain},
	text.Scattered:          {},
	text.MissedLink:         {kept},
	text.TallColumn:         {noChain, noChain},
	text.TopOut:             {},
	text.TopOutUnderGarbage: {noChain},
	text.Unfired:            {fireable},
	text.Uncancelled:        {fireable, noChain},
	text.FiredFirst:         {fired, rivalHeld},
	text.AnsweredEarly:      {fired, noChain, noChain},
	text.Overspent:          {fired, noChain},
	text.BestChainFired:     {fired},
	text.GoodAnswer:         {fired, noChain},
	text.ClearedAll:         {},
	text.LostToTallColumn:   {noChain},
	text.LostWithoutChain:   {noChain},
	text.LostToClutter:      {noChain},
	text.LostWithFullField:  {held},
	text.LostToLoosePuyos:   {heldOrFired, noChain, noChain},
	text.LostUnready:        {noChain},
	text.LostToSingles:      {noChain},
	text.LostWaitingForKey:  {held},
	text.LostWaitingForKeys: {held, noChain},
	text.LostUndug:          {held},
	text.LostSlowly:         {noChain, noChain},
	text.LostSlowlyToBlocks: {noChain, noChain},
	text.LostOutgunned:      {fired, rivalFired},
	text.LostSpent:          {fired},
}

// truths returns the lengths that would make a claim about a move true, by the plain resolver.
func truths(p *played, m *finding.Moment, c claim) (lengths []int32) {
	choice := m.Puyo
	links, after := plainMove(choice.Field, choice.Played.Piece)
	switch c {
	case held:
		return []int32{plainHeld(&choice.Field)}
	case fired:
		return []int32{links}
	case heldOrFired:
		return []int32{max(links, plainHeld(&choice.Field))}
	case left:
		return []int32{max(links, plainHeld(&after))}
	case kept:
		_, after = plainMove(choice.Field, choice.Better.Piece)
		return []int32{plainHeld(&after)}
	case fireable:
		for _, move := range movesOf(choice.Field, choice.Played.Piece.Colours) {
			links, _ = plainMove(choice.Field, move.piece)
			lengths = append(lengths, links)
		}
	case rivalHeld:
		_, after = plainResolve(p.at(m.Tick).Board[1-m.Seat].(*puyo.Board).Visible().Field)
		return []int32{plainHeld(&after)}
	case rivalFired:
		for _, move := range p.sides[1-m.Seat].Moves {
			if move.Puyo.Played.Links > 0 {
				links, _ = plainMove(move.Puyo.Field, move.Puyo.Played.Piece)
				lengths = append(lengths, links)
			}
		}
	case noChain:
	}
	return lengths
}

// checkSentence checks each length that a sentence about a move claims, and returns how many there were.
func checkSentence(t *testing.T, p *played, m *finding.Moment, sentence finding.Sentence) (checked int) {
	t.Helper()
	english := sentence.Explain(text.English)
	figures, listed := claims[sentence.Phrase]
	if !listed || len(figures) != len(sentence.Words) || strings.Contains(english+sentence.Explain(text.Japanese), "{") {
		t.Fatalf("%q has other figures than its claims", english)
	}

	for i, c := range figures {
		if c == noChain {
			continue
		}
		checked++
		isClaimed := func(links int32) bool { return links >= 2 && text.Number(links) == sentence.Words[i] }
		if lengths := truths(p, m, c); !slices.ContainsFunc(lengths, isClaimed) {
			t.Errorf("seed %d, move %d: figure %d of %q is not one of %v", p.recording.Seed, m.Piece, i+1, english, lengths)
		}
	}
	return checked
}

// checkClaims checks all that a seat's review says of the lengths of chains, and returns how many claims there were.
func checkClaims(t *testing.T, p *played, seat int) (checked int) {
	t.Helper()
	side := &p.sides[seat]
	for _, m := range side.Moments {
		checked += checkSentence(t, p, &m, m.Sentence)
		if seen := p.at(m.Tick).Board[seat].(*puyo.Board).Visible(); seen.Field != m.Puyo.Field {
			t.Errorf("seed %d, move %d: the field is not that of the moment's tick", p.recording.Seed, m.Piece)
		}
		for _, outcome := range []finding.PuyoOutcome{m.Puyo.Played, m.Puyo.Better} {
			links, after := plainMove(m.Puyo.Field, outcome.Piece)
			if outcome.Links != links || outcome.Held != plainHeld(&after) {
				t.Errorf("seed %d, move %d: the picture has the wrong chain", p.recording.Seed, m.Piece)
			}
		}
	}

	if side.Cause != nil {
		i := slices.IndexFunc(side.Moves, func(m finding.Moment) bool { return m.Tick == side.Cause.Tick })
		if i < 0 {
			t.Fatalf("seed %d: no pair appeared in the tick of the cause", p.recording.Seed)
		}
		checked += checkSentence(t, p, causeMoment(side.Moments, &side.Moves[i]), side.Cause.Sentence)
	}
	return checked
}

// causeMoment returns the moment that tells of a move, or else the move itself.
func causeMoment(moments []finding.Moment, move *finding.Moment) *finding.Moment {
	for i := range moments {
		if moments[i].Tick == move.Tick {
			return &moments[i]
		}
	}
	return move
}

func TestEveryClaimOfAChainsLengthIsTrue(t *testing.T) {
	var checked int
	for _, p := range usualDuels(t) {
		for seat := range p.sides {
			checked += checkClaims(t, &p, seat)
		}
	}
	t.Logf("%d claims", checked)
	if checked == 0 {
		t.Error("nothing was claimed")
	}
}

func TestFaultsComeByCostAndOnlyALoserHasACause(t *testing.T) {
	byCost := func(a, b finding.Moment) int { return int(b.Cost() - a.Cost()) }
	for _, p := range usualDuels(t) {
		for seat := range p.sides {
			faults := faultsOf(&p.sides[seat])
			if !slices.IsSortedFunc(faults, byCost) || len(faults) > finding.MostFaults {
				t.Errorf("seed %d: the faults are out of order, or too many", p.recording.Seed)
			}
			if p.ended.Winner == seat+1 && p.sides[seat].Cause != nil {
				t.Errorf("seed %d: the winner is told why it lost", p.recording.Seed)
			}
		}
	}
}
