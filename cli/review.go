package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/review"
	"rensa/logic/text"
)

func reviewCommand(c *call) func() error {
	var seat int
	var asJSON bool
	c.numberFlag(&seat, "seat", 1, logic.MaxSeats, "review only seat `N`")
	c.switchFlag(&asJSON, "json", "print a line of JSON for each round and seat")
	return func() error {
		recorded, err := readVerifiedReplay(c.operand)
		if err != nil {
			return err
		} else if seat > recorded.Setup.Boards() {
			return fmt.Errorf("%s has only one seat", c.operand)
		}
		out := bufio.NewWriter(c.Stdout)
		for i, recording := range recorded.Rounds {
			for j, side := range review.Round(&recorded.Setup, recording) {
				if r := newReviewed(&recorded.Setup, i, j, side); seat != 0 && seat != r.Seat {
					continue
				} else if asJSON {
					err = json.NewEncoder(out).Encode(r)
				} else {
					_, err = out.WriteString(r.String())
				}
			}
			if err := cmp.Or(err, out.Flush()); err != nil {
				return err
			}
		}
		return nil
	}
}

// reviewed is a line of review --json.
type reviewed struct {
	Round    int        `json:"round"`
	Seat     int        `json:"seat"`
	Game     match.Game `json:"game"`
	Standing []int32    `json:"standing"`
	Garbage  []int32    `json:"garbage"`
	Moments  []moment   `json:"moments"`
}

type moment struct {
	Kind   string          `json:"kind"`
	Good   bool            `json:"good"`
	Tick   int32           `json:"tick"`
	Move   int32           `json:"move"`
	Text   string          `json:"text"`
	Played puyo.Placement  `json:"played"`
	Better *puyo.Placement `json:"better,omitempty"`
	Link   string          `json:"link"`

	seconds int32
}

func newReviewed(setup *match.Setup, round, seat int, side review.Side) reviewed {
	r := reviewed{round + 1, seat + 1, setup.Seats[seat].Rules.Game, side.Standing, side.Garbage, []moment{}}
	for _, m := range side.Moments {
		position := puyo.Position{Field: m.Field, Steps: []puyo.Step{{Pair: m.Played.Colours}, {Pair: m.Next[0]}, {Pair: m.Next[1]}}}
		told := moment{
			Kind: m.Kind.String(), Good: m.Kind.Good(), Tick: m.Tick, Move: m.Piece, Text: m.Explain(text.English),
			Played: m.Played.Placement(), Link: notation.URL(position), seconds: (m.Tick - setup.Countdown()) / logic.TicksPerSecond,
		}
		if !told.Good {
			told.Better = new(m.Better.Placement())
		}
		r.Moments = append(r.Moments, told)
	}
	return r
}

func (r reviewed) String() string {
	lines := []string{
		fmt.Sprintf("Round %d, P%d", r.Round, r.Seat),
		sparkline(text.Games[r.Game.String()].Standing, r.Standing), sparkline(text.Waiting, r.Garbage),
	}
	for _, m := range r.Moments {
		lines = append(lines, fmt.Sprintf("  %s, move %d: %s", text.AppendClock(nil, int64(m.seconds)), m.Move, m.Text), "    played: "+m.Played.String())
		if m.Better != nil {
			lines = append(lines, "    better: "+m.Better.String())
		}
		lines = append(lines, "    "+m.Link)
	}
	if r.Game != match.Puyo {
		lines = append(lines, "  "+text.OnlyRensa.In(text.English))
	} else if len(r.Moments) == 0 {
		lines = append(lines, "  "+text.NoMoments.In(text.English))
	}
	return strings.Join(lines, "\n") + "\n"
}

// sparkline plots values in one line, in marks that every terminal has.
func sparkline(title *text.Phrase, values []int32) string {
	const marks = "_.:-=+*#"
	top := slices.Max(values)
	line := make([]byte, len(values))
	for i, value := range values {
		line[i] = marks[(int64(value)*int64(len(marks)-1)+int64(max(top, 1))-1)/int64(max(top, 1))]
	}
	return fmt.Sprintf("  %-19s %s  top %d", title.In(text.English), line, top)
}
