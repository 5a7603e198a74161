package dojo

import (
	"slices"

	"rensa/logic/puyo"
)

// Play is the moves that somebody has made on a deal, with what came of each. It needs no board, so the pupil's moves
// and the CPU's are judged and shown alike.
type Play struct {
	Kata  *Kata
	Deal  *Deal
	Turns []Turn

	pairs []puyo.Colours
}

// Turn is one pair's move.
type Turn struct {
	Landed puyo.Mask  // where the pair came to rest
	Placed puyo.Field // the field with the pair in it, before anything pops
	After  puyo.Field // the field once the chain is over
	Links  int32      // the chain that the pair set off
	Held   int32      // the chain that the field holds afterwards; see Held
}

// Previews is how many pairs can be seen besides the one in the air.
const Previews = 2

// NewPlay returns a play that has no moves yet.
func NewPlay(kata *Kata, deal *Deal) *Play {
	pairs := deal.Pairs(kata.Pairs + Previews)
	return &Play{Kata: kata, Deal: deal, Turns: make([]Turn, 0, kata.Pairs), pairs: pairs}
}

// ModelPlay returns what the CPU made of a deal.
func ModelPlay(kata *Kata, deal *Deal) *Play {
	play := NewPlay(kata, deal)
	for _, move := range deal.Model {
		play.Add(move)
	}
	return play
}

// Field is the field after the last move.
func (p *Play) Field() puyo.Field {
	if len(p.Turns) == 0 {
		return p.Deal.Start
	}
	return p.last().After
}

// InSight returns the pair of a turn, which is counted from 0, and the previews that were seen with it.
func (p *Play) InSight(turn int) [1 + Previews]puyo.Colours {
	return [1 + Previews]puyo.Colours(p.pairs[turn:])
}

// PairsLeft is how many more pairs the kata allows.
func (p *Play) PairsLeft() int { return p.Kata.Pairs - len(p.Turns) }

// Add places the next pair. The kata must allow one more.
func (p *Play) Add(move puyo.Move) {
	before := p.Field()
	turn := Turn{Placed: before}
	turn.Placed.Apply(move.Step(p.pairs[len(p.Turns)]))
	turn.Landed = turn.Placed.Filled().Without(before.Filled())
	turn.After = turn.Placed
	turn.Links = turn.After.Resolve(&scoring).Links
	turn.Held, _ = Held(&turn.After)
	p.Turns = append(p.Turns, turn)
}

// Longest is the longest chain that has been fired.
func (p *Play) Longest() (links int32) {
	for i := range p.Turns {
		links = max(links, p.Turns[i].Links)
	}
	return links
}

func (p *Play) last() *Turn { return &p.Turns[len(p.Turns)-1] }

// scoring is that of the Dojo's rules. It is only read.
var scoring = puyo.TsuScoring()

// Held returns the longest chain that up to three puyos of one colour would fire on one column, and that trigger.
// A single link counts as none.
func Held(field *puyo.Field) (links int32, trigger puyo.Trigger) {
	chain, trigger := field.Held(&scoring)
	return chain.Links, trigger
}

// Fired returns a field with the puyos added that set off the chain which it holds. Nothing has popped yet.
func Fired(field puyo.Field) puyo.Field {
	_, trigger := Held(&field)
	field.Fill(trigger.Cells, trigger.Colour)
	return field
}

// LinksOf is the length of the chain that pops in a field as it stands.
func LinksOf(field puyo.Field) int32 { return field.Resolve(&scoring).Links }

// PopOrder holds, for each cell of a field, the link that pops its puyo. Links count from 1, and 0 is for none.
type PopOrder [puyo.Width][puyo.Height]uint8

// Links is the length of the chain.
func (o *PopOrder) Links() (links int32) {
	for x := range o {
		links = max(links, int32(slices.Max(o[x][:])))
	}
	return links
}

// PopOrderOf follows the chain that pops in a field as it stands. Garbage that the chain clears gets no number.
func PopOrderOf(field puyo.Field) (order PopOrder) {
	var gone puyo.Mask // the cells of the first field whose puyos have vanished
	for links := int32(0); ; links++ {
		link, pops := field.NextLink(&scoring, links)
		if !pops {
			return order
		}
		for x := range puyo.Width {
			row := 0 // where the puyo that began in row y lies now
			for y := range puyo.Height {
				if gone.Has(x, y) {
					continue
				}
				if link.Popped.Has(x, row) {
					order[x][y] = uint8(links + 1)
				}
				if link.Popped.Or(link.Garbage).Has(x, row) {
					gone = gone.Or(puyo.MaskAt(x, y))
				}
				row++
			}
		}
		field.Pop(&link)
	}
}
