package puyocoach

import (
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// Kind is what a Moment, a move that mattered, shows.
type Kind uint8

// The kinds before BestChain are faults, and the rest are praise.
const (
	Cut         Kind = iota // a move shortened the chain that the player held
	Unfired                 // a chain could have been fired, and never was
	Uncancelled             // garbage fell that a chain would have cancelled
	ToppedOut               // a move lost the round, and another would not have
	BestChain               // a move fired the player's longest chain of the round
	Cancelled               // a move cancelled much of the waiting garbage
	AllClear                // a move emptied the field
)

var kindNames = [...]string{"cut", "unfired", "uncancelled", "top_out", "best_chain", "cancelled", "all_clear"}

// String returns the kind's name in the output of the command review.
func (k Kind) String() string { return kindNames[k] }

// Good reports whether the kind is praise.
func (k Kind) Good() bool { return k >= BestChain }

// Moment is one move that mattered, with a better one if it was a fault.
type Moment struct {
	Kind  Kind
	Seat  int   // counted from 0
	Tick  int32 // the tick of the round in which the pair appeared
	Piece int32 // the number of the move, counted from 1

	Field puyo.Field // before the move
	// Played is the move that was made, and Better is the one to prefer. They are equal if the moment is praise.
	Played, Better puyo.Piece
	Next           [2]puyo.Colours

	Links   int32 // the length of the chain that was held or fired
	Left    int32 // the length of the chain that is left after a Cut
	Garbage int32 // how much was cancelled, or would have been

	severity int32 // ranks the faults
}

// Explain puts the moment into plain words.
func (m *Moment) Explain(language text.Language) string {
	phrase := text.MomentWords[m.Kind]
	links := text.Number(m.Links)
	switch {
	case m.Kind == Cut && m.Left < 2:
		return text.CutWhole.In(language, links)
	case m.Kind == Cut:
		return phrase.In(language, links, text.Number(m.Left))
	case m.Kind == Uncancelled, m.Kind == Cancelled:
		return phrase.In(language, links, text.Number(m.Garbage))
	}
	return phrase.In(language, links)
}

// repeats reports whether another moment tells of the same move, or of the loss of the same chain.
func (m *Moment) repeats(other Moment) bool {
	apart := max(m.Piece-other.Piece, other.Piece-m.Piece)
	return apart == 0 || m.Kind == Unfired && apart <= rebuildPairs
}
