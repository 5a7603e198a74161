package cli

import (
	"cmp"
	"fmt"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/review"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
	"rensa/logic/text"
)

// reviewed is a line of review --json.
type reviewed struct {
	Round     int        `json:"round"`
	Seat      int        `json:"seat"`
	Game      match.Game `json:"game"`
	Standing  []int32    `json:"standing"`
	Garbage   []int32    `json:"garbage"`
	WinChance []float64  `json:"win_chance,omitempty"`
	Cause     *lossCause `json:"cause,omitempty"`
	Moments   []moment   `json:"moments"`
	// Unjudged says why a seat has no moments, if its rules allow none.
	Unjudged string `json:"unjudged,omitempty"`

	ifNoMoments string // what the text says in their place
}

// lossCause is why a seat lost its round.
type lossCause struct {
	Kind cause.Kind `json:"kind"`
	Text string     `json:"text"`
	Tick int32      `json:"tick"`

	clock string
}

// moment is a turning point of a round.
type moment struct {
	Kind     string        `json:"kind"`
	Good     bool          `json:"good"`
	Tick     int32         `json:"tick"`
	Move     int32         `json:"move"`
	Text     string        `json:"text"`
	Played   *placement    `json:"played,omitempty"`
	Better   *placement    `json:"better,omitempty"`
	Link     string        `json:"link,omitempty"`
	Practise cause.Kind    `json:"practise,omitempty"`
	Chance   *chanceChange `json:"chance,omitempty"`

	clock string
}

// chanceChange is what a move did to the chance to win. See finding.Moment.
type chanceChange struct {
	Before float64 `json:"before"`
	After  float64 `json:"after"`
}

// placement is where a piece was put. A pair has a partner, and any other piece has the members after that.
type placement struct {
	Column  int    `json:"column"` // of the pivot, or of the leftmost cell, from 1
	Partner string `json:"partner,omitempty"`

	Piece string `json:"piece,omitempty"`
	Row   int    `json:"row,omitempty"`   // of the lowest cell in Blocks, from 1
	Turns int    `json:"turns,omitempty"` // quarter turns clockwise from the way in which it appears
	Hold  bool   `json:"hold,omitempty"`
}

func (p placement) String() string {
	if p.Piece == "" {
		return puyo.Placement{Column: p.Column, Partner: p.Partner}.String()
	}

	words := fmt.Sprintf("%s, column %d", p.Piece, p.Column)
	if p.Row > 0 {
		words += fmt.Sprintf(", row %d", p.Row)
	}
	if p.Turns > 0 {
		words += fmt.Sprintf(", turned %d degrees", 90*p.Turns)
	}
	if p.Hold {
		return "hold, then " + words
	}
	return words
}

func newReviewed(setup *match.Setup, round, seat int, side review.Side) reviewed {
	r := reviewed{
		Round:    round + 1,
		Seat:     seat + 1,
		Game:     setup.Seats[seat].Rules.Game,
		Standing: side.Standing,
		Garbage:  side.Garbage,
		Moments:  []moment{}, // JSON gets an empty list, and not null.
	}
	r.ifNoMoments = cmp.Or(side.Unjudged, text.NoMoments).In(text.English)
	if side.Unjudged != nil {
		r.Unjudged = r.ifNoMoments
	}

	for _, sample := range side.Chance {
		r.WinChance = append(r.WinChance, shareOf(sample))
	}
	if c := side.Cause; c != nil {
		r.Cause = &lossCause{Kind: c.Kind, Text: c.Explain(text.English), Tick: c.Tick, clock: clockAt(setup, c.Tick)}
	}
	for i := range side.Moments {
		r.Moments = append(r.Moments, newMoment(setup, &side.Moments[i]))
	}
	return r
}

// shareOf returns a chance as a number from 0 to 1.
func shareOf(c chance.Chance) float64 { return float64(c) / float64(chance.Certain) }

// clockAt returns what the round's clock showed in a tick.
func clockAt(setup *match.Setup, tick int32) string {
	seconds := max(tick-setup.Countdown(), 0) / logic.TicksPerSecond
	return string(text.AppendClock(nil, int64(seconds)))
}

func newMoment(setup *match.Setup, found *finding.Moment) moment {
	m := moment{
		Kind:     found.Kind.Name,
		Good:     found.Kind.Good(),
		Tick:     found.Tick,
		Move:     found.Piece,
		Text:     found.Explain(text.English),
		Practise: found.Kind.Practise,
		clock:    clockAt(setup, found.Tick),
	}
	if found.Before != 0 || found.After != 0 {
		m.Chance = &chanceChange{Before: shareOf(found.Before), After: shareOf(found.After)}
	}

	switch {
	case found.Puyo != nil:
		m.showPuyos(found.Puyo, setup.Seats[found.Seat].Rules.Puyo.OnlyPairs())
	case found.Tetro != nil:
		m.showBlocks(found.Tetro)
	}
	if m.Good {
		m.Better = nil
	}
	return m
}

// largePieces names the pieces of Fever that are not pairs.
var largePieces = [...]string{puyo.TripleL: "triple", puyo.TripleJ: "triple", puyo.Square: "square", puyo.Big: "big"}

// showPuyos adds the moves and a link. A link can hold no larger pieces, so it has the pieces in sight only if the rules
// deal only pairs.
func (m *moment) showPuyos(choice *finding.PuyoChoice, onlyPairs bool) {
	place := func(outcome *finding.PuyoOutcome) *placement {
		piece := outcome.Piece
		if piece.Shape != puyo.Pair {
			return &placement{Column: int(piece.X) + 1, Piece: largePieces[piece.Shape], Turns: int(piece.Facing)}
		}
		pair := piece.Placement()
		return &placement{Column: pair.Column, Partner: pair.Partner}
	}
	m.Played = place(&choice.Played)
	m.Better = place(&choice.Better)

	position := puyo.Position{Field: choice.Field}
	if onlyPairs {
		position.Steps = []puyo.Step{{Pair: choice.Played.Piece.Colours}, {Pair: choice.Next[0]}, {Pair: choice.Next[1]}}
	}
	m.Link = notation.URL(position)
}

func (m *moment) showBlocks(choice *finding.TetroChoice) {
	place := func(outcome *finding.TetroOutcome) *placement {
		piece := outcome.Piece
		shape := tetro.StandardShape(piece.Kind, piece.State)
		return &placement{
			Piece:  piece.Kind.Letter(),
			Column: int(piece.X+shape.Left) + 1,
			Row:    int(piece.Y+shape.Bottom) + 1,
			Turns:  int(piece.State),
			Hold:   outcome.Holds,
		}
	}
	m.Played = place(&choice.Played)
	m.Better = place(&choice.Better)
	m.Link = fumen.Encode(tetro.Page{Position: choice.Position})
}
