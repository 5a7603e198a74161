package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// seatCounts spells each number of seats that is less than the most.
var seatCounts = [logic.MaxSeats]string{1: "one seat", 2: "two seats", 3: "three seats"}

func reviewCommand(c *invocation) func() error {
	var seat int
	var asJSON bool
	c.numberFlag(&seat, "seat", 1, logic.MaxSeats, "review only seat `N`")
	c.switchFlag(&asJSON, "json", "print a line of JSON for each round and seat")

	return func() error {
		recorded, err := readVerifiedReplay(c.operand)
		if err != nil {
			return err
		}
		if seat > recorded.Setup.Boards() {
			return fmt.Errorf("%s has only %s", c.operand, seatCounts[recorded.Setup.Boards()])
		}
		return printReviews(c.Stdout, recorded, seat, asJSON)
	}
}

// printReviews reviews a replay, and prints each round as soon as it is done.
// It prints one seat, counted from 1, or every seat if onlySeat is 0.
func printReviews(w io.Writer, recorded *replay.Replay, onlySeat int, asJSON bool) error {
	out := bufio.NewWriter(w)
	for round, recording := range recorded.Rounds {
		for seat, side := range review.Round(&recorded.Setup, recording) {
			r := newReviewed(&recorded.Setup, round, seat, side)
			if onlySeat != 0 && onlySeat != r.Seat {
				continue
			}
			if err := r.print(out, asJSON); err != nil {
				return err
			}
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// reviewed is a line of review --json.
type reviewed struct {
	Round    int        `json:"round"`
	Seat     int        `json:"seat"`
	Game     match.Game `json:"game"`
	Standing []int32    `json:"standing"`
	Garbage  []int32    `json:"garbage"`
	Moments  []moment   `json:"moments"`
	// Unjudged says why a seat with a puyo board has no moments, if its rules allow none.
	Unjudged string `json:"unjudged,omitempty"`

	ifNoMoments string // what the text says in their place
}

// moment is a turning point of a round.
type moment struct {
	Kind   string          `json:"kind"`
	Good   bool            `json:"good"`
	Tick   int32           `json:"tick"`
	Move   int32           `json:"move"`
	Text   string          `json:"text"`
	Played puyo.Placement  `json:"played"`
	Better *puyo.Placement `json:"better,omitempty"`
	Link   string          `json:"link"`

	seconds int32 // on the round's clock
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
	if side.Unjudged != nil && r.Game.HasBoard(match.Puyo) {
		r.Unjudged = r.ifNoMoments
	}
	for i := range side.Moments {
		if side.Moments[i].Puyo != nil {
			r.Moments = append(r.Moments, newMoment(setup, &side.Moments[i]))
		}
	}
	return r
}

func newMoment(setup *match.Setup, m *finding.Moment) moment {
	steps := []puyo.Step{{Pair: m.Puyo.Played.Piece.Colours}, {Pair: m.Puyo.Next[0]}, {Pair: m.Puyo.Next[1]}}
	result := moment{
		Kind:    m.Kind.Name,
		Good:    m.Kind.Good(),
		Tick:    m.Tick,
		Move:    m.Piece,
		Text:    m.Explain(text.English),
		Played:  m.Puyo.Played.Piece.Placement(),
		Link:    notation.URL(puyo.Position{Field: m.Puyo.Field, Steps: steps}),
		seconds: (m.Tick - setup.Countdown()) / logic.TicksPerSecond,
	}
	if !result.Good {
		result.Better = new(m.Puyo.Better.Piece.Placement())
	}
	return result
}

func (r reviewed) print(out io.Writer, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(out).Encode(r)
	}
	_, err := io.WriteString(out, r.String())
	return err
}

func (r reviewed) String() string {
	lines := []string{
		fmt.Sprintf("Round %d, P%d", r.Round, r.Seat),
		sparkline(text.Games[r.Game.String()].Standing, r.Standing),
		sparkline(text.Waiting, r.Garbage),
	}

	for _, m := range r.Moments {
		clock := text.AppendClock(nil, int64(m.seconds))
		lines = append(lines, fmt.Sprintf("  %s, move %d: %s", clock, m.Move, m.Text))
		lines = append(lines, "    played: "+m.Played.String())
		if m.Better != nil {
			lines = append(lines, "    better: "+m.Better.String())
		}
		lines = append(lines, "    "+m.Link)
	}

	if len(r.Moments) == 0 {
		lines = append(lines, "  "+r.ifNoMoments)
	}
	return strings.Join(lines, "\n") + "\n"
}

// sparkline plots values in one line, in marks that every terminal has.
func sparkline(title *text.Phrase, values []int32) string {
	const marks = "_.:-=+*#"
	const highestMark = int64(len(marks) - 1)
	top := slices.Max(values)
	scale := int64(max(top, 1))

	line := make([]byte, len(values))
	for i, value := range values {
		// The division rounds up, so that only zero gets the lowest mark.
		mark := (int64(value)*highestMark + scale - 1) / scale
		line[i] = marks[mark]
	}
	return fmt.Sprintf("  %-19s %s  top %d", title.In(text.English), line, top)
}
