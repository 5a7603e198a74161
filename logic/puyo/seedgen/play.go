package main

import "rensa/logic/puyo"

// This file tries pieces on a seed.

// rules is those that seeds are played by.
var rules = puyo.Fever()

var largeShapes = [...]puyo.Shape{puyo.TripleL, puyo.TripleJ, puyo.Square, puyo.Big}

// wrongPairs is how many pairs without the trigger's colour every seed has room for, whatever their colours.
const wrongPairs = 2

func (s *seed) palette() []puyo.Cell {
	return []puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}[:s.colours]
}

func (s *seed) piece(shape puyo.Shape, a, b puyo.Cell) puyo.Piece {
	return puyo.NewPiece(shape, puyo.Colours{a, b}, puyo.FirstColours(s.colours))
}

// outcome is a field after a piece and its chain.
type outcome struct {
	field puyo.Field
	chain puyo.Chain
}

// outcomes yields what comes of each place that a piece gets to by turning where it appears and then moving sideways.
// Places that lose the round are left out.
func (s *seed) outcomes(piece puyo.Piece) func(func(outcome) bool) {
	return func(yield func(outcome) bool) {
		for facing := range piece.Facings() {
			moved := piece
			moved.Facing = facing
			if !moved.Fits(&s.Field, &rules) {
				continue
			}
			for moved.Moved(-1, 0).Fits(&s.Field, &rules) {
				moved.X--
			}
			for ; moved.Fits(&s.Field, &rules); moved.X++ {
				after := outcome{field: s.Field}
				after.field.Place(moved)
				after.chain = after.field.Resolve(&rules.Scoring)
				if rules.HasRoom(&after.field) && !yield(after) {
					return
				}
			}
		}
	}
}

// firesPlainly reports whether the trigger alone fires the whole chain, in links of four.
func (s *seed) firesPlainly() bool {
	field := s.Field
	field.Drop(s.Trigger.X, s.Trigger.Colour)
	chain := field.Resolve(&rules.Scoring)
	return int(chain.Links) == s.links && int(chain.Cleared) == puyo.PopSize*s.links
}

// isFiredBy reports whether a piece can fire the whole chain.
func (s *seed) isFiredBy(piece puyo.Piece) bool {
	for after := range s.outcomes(piece) {
		if int(after.chain.Links) >= s.links {
			return true
		}
	}
	return false
}

// isPlayable reports whether every pair with the trigger's colour fires the seed and none clears the field, every larger
// piece has a place, and so have the wrong pairs.
func (s *seed) isPlayable() bool {
	for _, a := range s.palette() {
		// A pair falls a row while a person steers it, so it cannot count on the height at which it appears.
		pair := s.piece(puyo.Pair, s.Trigger.Colour, a).Moved(0, -1)
		reversed := s.piece(puyo.Pair, a, s.Trigger.Colour).Moved(0, -1)
		if !s.isFiredBy(pair) || !s.isFiredBy(reversed) || s.isClearedBy(pair) {
			return false
		}
		for _, b := range s.palette() {
			for _, shape := range largeShapes {
				if !s.hasPlaceFor(s.piece(shape, a, b)) {
					return false
				}
			}
		}
	}
	return s.hasRoomForWrongPairs(wrongPairs)
}

func (s *seed) isClearedBy(piece puyo.Piece) bool {
	for after := range s.outcomes(piece) {
		if after.field == (puyo.Field{}) {
			return true
		}
	}
	return false
}

// hasPlaceFor reports whether a piece can be put down without losing. Unless the seed is crowded, the piece must also
// fire the whole chain or leave it to be fired.
func (s *seed) hasPlaceFor(piece puyo.Piece) bool {
	for after := range s.outcomes(piece) {
		if s.links >= crowdedLinks || int(after.chain.Links) >= s.links || s.isKeptIn(after) {
			return true
		}
	}
	return false
}

// isKeptIn reports whether nothing has popped, and one puyo would still fire the whole chain.
func (s *seed) isKeptIn(after outcome) bool {
	if after.chain.Links > 0 {
		return false
	}
	kept, _ := after.field.Potential(&rules.Scoring, 1)
	return int(kept.Links) >= s.links
}

// hasRoomForWrongPairs reports whether any so many pairs without the trigger's colour can be put down in turn, so that
// nothing pops and one puyo still fires the seed.
func (s *seed) hasRoomForWrongPairs(pairs int) bool {
	if pairs == 0 {
		return true
	}
	for i, a := range s.palette() {
		for _, b := range s.palette()[i:] {
			wrong := a != s.Trigger.Colour && b != s.Trigger.Colour
			if wrong && !s.canPark(s.piece(puyo.Pair, a, b), pairs-1) {
				return false
			}
		}
	}
	return true
}

// canPark reports whether a piece has a place where it pops nothing and leaves room for so many wrong pairs.
func (s *seed) canPark(piece puyo.Piece, pairs int) bool {
	for after := range s.outcomes(piece) {
		parked := *s
		parked.Field = after.field
		if s.isKeptIn(after) && parked.hasRoomForWrongPairs(pairs) {
			return true
		}
	}
	return false
}

// misfits counts the pieces of three or four that have the trigger's colour and yet cannot fire the whole chain.
func (s *seed) misfits() int {
	count := 0
	for _, shape := range largeShapes {
		for _, other := range s.palette() {
			if !s.isFiredBy(s.piece(shape, s.Trigger.Colour, other)) {
				count++
			}
		}
	}
	return count
}

// spoilers counts the colours that cut the chain short when they land on top of the trigger.
func (s *seed) spoilers() int {
	count := 0
	for _, colour := range s.palette() {
		field := s.Field
		field.Drop(s.Trigger.X, s.Trigger.Colour)
		field.Drop(s.Trigger.X, colour)
		if int(field.Resolve(&rules.Scoring).Links) < s.links {
			count++
		}
	}
	return count
}

// falseTriggers counts the ways in which one puyo pops something short of the whole chain.
func (s *seed) falseTriggers() int {
	count := 0
	var room puyo.Triggers
	for _, trigger := range s.Field.Triggers(0, puyo.Width-1, &room) {
		if trigger.Keys > 1 {
			continue
		}
		field := s.Field
		field.Fill(trigger.Cells, trigger.Colour)
		if int(field.Resolve(&rules.Scoring).Links) < s.links {
			count++
		}
	}
	return count
}
