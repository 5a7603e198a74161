package released

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// The review's verdicts have been corrected since it was released, when it praised even the chain that lost a round.
// So which moments it tells may differ. Its plots may not, and nor may the way in which a moment is written.

// reviewHolds reports whether today's review has the released plots, and writes its moments as the release did.
func reviewHolds(today, released string) bool {
	if strings.HasPrefix(released, "{") {
		return slices.EqualFunc(slices.Collect(strings.Lines(today)), slices.Collect(strings.Lines(released)), reviewedSeatHolds)
	}
	return slices.Equal(releasedPlots(today), releasedPlots(released))
}

// releasedPlots returns the headings of a review's text, each with the two plots that follow it.
func releasedPlots(review string) (plots []string) {
	lines := strings.Split(review, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "Round ") {
			plots = append(plots, lines[i:min(i+3, len(lines))]...)
		}
	}
	return plots
}

// jsonObject has the members of a JSON object.
type jsonObject map[string]json.RawMessage

// reviewedSeatHolds compares one line of review --json.
func reviewedSeatHolds(today, released string) bool {
	seat, moments, isValid := splitMoments(today)
	releasedSeat, releasedMoments, _ := splitMoments(released)
	if !isValid || !seat.holds(releasedSeat) {
		return false
	}

	for _, old := range releasedMoments {
		i := slices.IndexFunc(moments, func(m jsonObject) bool { return m.holds(jsonObject{"kind": old["kind"], "tick": old["tick"]}) })
		if i >= 0 && !moments[i].holds(old) {
			return false
		}
	}
	return true
}

// splitMoments returns a line of review --json without its moments, and those moments. It reports false if the line has
// no list of them.
func splitMoments(line string) (seat jsonObject, moments []jsonObject, isValid bool) {
	if json.Unmarshal([]byte(line), &seat) != nil || json.Unmarshal(seat["moments"], &moments) != nil {
		return nil, nil, false
	}
	delete(seat, "moments")
	return seat, moments, moments != nil
}

func (o jsonObject) holds(released jsonObject) bool {
	for key, value := range released {
		if !holds(o[key], value) {
			return false
		}
	}
	return true
}

func TestOnlyAReviewsVerdictsAreForgiven(t *testing.T) {
	const released = `{"standing":[1,2],"moments":[{"kind":"cut","tick":9,"move":3}]}`
	for today, want := range map[string]bool{
		`{"standing":[1,2],"moments":[{"kind":"too_soon","tick":9,"move":3}],"cause":{}}`: true,
		`{"standing":[1,2],"moments":[{"kind":"cut","tick":9,"move":4}]}`:                 false,
		`{"standing":[1,3],"moments":[]}`:                                                 false,
		`{"standing":[1,2],"moments":null}`:                                               false,
	} {
		if reviewHolds(today, released) != want {
			t.Errorf("%s holds: %t", today, !want)
		}
	}

	const words = "Round 1, P1\n  Chain held _#\n  Garbage waiting __\n"
	if !reviewHolds(words+"  Chance to win #_\n", words) || reviewHolds(strings.Replace(words, "_#", "#_", 1), words) {
		t.Error("the text may gain lines, but its plots must stay")
	}
}
