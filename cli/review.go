package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/text"
	"rensa/platform/store"
)

// seatCounts spells each number of seats that is less than the most.
var seatCounts = [logic.MaxSeats]string{1: "one seat", 2: "two seats", 3: "three seats"}

func reviewCommand(c *invocation) func() error {
	var seat int
	var asJSON bool
	c.numberFlag(&seat, "seat", 1, logic.MaxSeats, "review only seat `N`")
	c.switchFlag(&asJSON, "json", "print a line of JSON for each round and seat")

	return func() error {
		recorded, err := store.ReadVerifiedReplay(c.operand)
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
		scaledPlot(text.Games[r.Game.String()].Standing, r.Standing),
		scaledPlot(text.Waiting, r.Garbage),
	}
	if r.WinChance != nil {
		lines = append(lines, chancePlot(r.WinChance))
	}
	if r.Cause != nil {
		lines = append(lines, fmt.Sprintf("  Why it was lost (%s): %s", r.Cause.clock, r.Cause.Text))
	}

	for _, m := range r.Moments {
		lines = append(lines, m.lines()...)
	}
	if len(r.Moments) == 0 {
		lines = append(lines, "  "+r.ifNoMoments)
	}
	return strings.Join(lines, "\n") + "\n"
}

func (m moment) lines() []string {
	when := m.clock
	if m.Move > 0 {
		when += fmt.Sprintf(", move %d", m.Move)
	}

	lines := []string{fmt.Sprintf("  %s: %s", when, m.Text)}
	if m.Played != nil {
		lines = append(lines, "    played: "+m.Played.String())
	}
	if m.Better != nil {
		lines = append(lines, "    better: "+m.Better.String())
	}
	if m.Chance != nil && percent(m.Chance.Before) != percent(m.Chance.After) {
		lines = append(lines, fmt.Sprintf("    chance: from %d%% to %d%%", percent(m.Chance.Before), percent(m.Chance.After)))
	}
	if m.Link != "" {
		lines = append(lines, "    "+m.Link)
	}
	return lines
}

func percent(share float64) int32 { return int32(math.Round(100 * share)) }

// scaledPlot plots values so that the highest gets the highest mark.
func scaledPlot(title *text.Phrase, values []int32) string {
	top := slices.Max(values)
	return fmt.Sprintf("  %-19s %s  top %d", title.In(text.English), sparkline(values, top), top)
}

// chancePlot plots chances so that only a likely win gets the highest mark.
func chancePlot(chances []float64) string {
	percents := make([]int32, len(chances))
	for i, share := range chances {
		percents[i] = percent(share)
	}
	return fmt.Sprintf("  %-19s %s  top %d%%", "Chance to win", sparkline(percents, 100), slices.Max(percents))
}

// sparkline plots values from 0 to top in one line, in marks that every terminal has.
func sparkline(values []int32, top int32) []byte {
	const marks = "_.:-=+*#"
	const highestMark = int64(len(marks) - 1)
	scale := int64(max(top, 1))

	line := make([]byte, len(values))
	for i, value := range values {
		// The division rounds up, so that only zero gets the lowest mark.
		mark := (int64(value)*highestMark + scale - 1) / scale
		line[i] = marks[mark]
	}
	return line
}
