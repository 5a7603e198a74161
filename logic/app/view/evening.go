package view

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/turns"
)

// Evening is how an evening of turns stands. A page has cards with either a ladder or a bracket beside them,
// or cards alone, or a ceremony.
type Evening struct {
	Format  string // the format's name, above the ladder or the bracket
	Heading string // says what the cards are, such as "Next up"

	Cards    []EntrantCard
	Vacancy  *Vacancy
	Ladder   []Rung
	Bracket  *Bracket
	Ceremony *Ceremony
}

// These are the parts of an evening's page.
var (
	// StandingsBox holds the ladder or the bracket.
	StandingsBox = menu.Box{X: 28, Y: 100, W: 612, H: 464}
	// NextUpBox holds the cards of the next match.
	NextUpBox = menu.Box{X: 664, Y: 100, W: 2*EntrantCardWidth + EntrantCardGap, H: 464}
)

// These are the measures of an entrant's card. A card may also be as tall as NextUpBox.
const (
	EntrantCardWidth  = 286
	EntrantCardHeight = 222
	EntrantCardGap    = 20
)

// Entrant is somebody in an evening, as they are shown. The zero value is somebody who is not known yet.
type Entrant struct {
	Name      string
	Character logic.Character
	Outfit    logic.Outfit
	Seat      int // their seat in the next match, counted from 1, or 0 if they are not in it
}

// EntrantCard shows an entrant with what they bring to a match.
type EntrantCard struct {
	Entrant
	Box menu.Box

	Game     match.Game
	GameName string
	Dial     match.Dial
	DialName string
	Build    *Build // the character's drop set and power; nil if the rules have none

	Device     Device
	DeviceName string
	Urgent     bool   // the entrant has to do something about their device, such as borrow it
	Tag        string // a word across the card's corner
}

// Vacancy is an empty card, which asks for more entrants.
type Vacancy struct {
	Box   menu.Box
	Words string
	Hint  string
}

// Rung is an entrant's line in a queue or a league.
type Rung struct {
	Entrant
	Number int  // their rank or their place in the queue; 0 for none
	IsRank bool // the number is a rank, so the first three are medals
	Marks  []Mark
	Score  int
}

// Mark is a small picture of one match on a rung. The zero value is a match that is still to come.
type Mark struct {
	Place uint8   // the entrant's place in the match
	Star  bool    // the match is shown as a star, and not by its place
	Rival Entrant // if it is set, the match is shown as this rival's face
}

// Bracket is a knockout, round by round up to the final.
type Bracket struct {
	Rounds [][]Heat
	// Tree is set if heats 2n and 2n+1 lead to heat n of the next round. Otherwise each heat leads to all of them.
	Tree bool
}

// Heat is the entrants of one match of a knockout.
type Heat []Runner

// Runner is an entrant in a heat.
type Runner struct {
	Entrant
	Fate turns.Fate
}

// Ceremony is the end of an evening.
type Ceremony struct {
	Title     string // "Champion"
	Name      string // the champion's name, unless there are several
	Champions []Entrant
	Others    []RankedEntrant
}

// RankedEntrant is an entrant with their final rank.
type RankedEntrant struct {
	Entrant
	Rank  int
	Score string
}
