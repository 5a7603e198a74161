//go:build release && linux

package release_test

import (
	"encoding/json"
	"slices"
	"testing"
)

// playMatchByPads is the game's main job. No key is pressed, so whatever moves
// a piece is a pad that has taken that seat.
func playMatchByPads(t *testing.T, screen display, game launcher, target string) {
	const replay = "match.replay"
	p := startWithPads(t, screen, game, target, append(playArgs(), "--record", replay)...)

	p.do("attach 1", "attach 2")
	p.until(event{1, "move", left}, p.tap(1, "dpleft"), p.resume(1))
	p.until(event{2, "move", right}, p.tap(2, "dpright"), p.resume(1))

	p.pullAndPlugBack()

	p.wantSeat(2, "dpleft", left)
	p.wantSeat(1, "dpright", right)
	p.until(event{2, "match_end", 0}, p.tap(1, "dpup"), p.resume(1))
	p.idle(countFrames)
	screen.photograph(t)
	p.quit()

	var verdict struct {
		OK   bool   `json:"ok"`
		Wins [2]int `json:"wins"`
	}
	must(t, json.Unmarshal([]byte(game.output(t, "replay", "--verify", "--json", replay)), &verdict))
	if want := wins(p.events()); !verdict.OK || verdict.Wins != want || want[1] != 2 {
		t.Errorf("the replay gives %+v and the log the wins %v; want both to have seat 2's two", verdict, want)
	}
}

// pullAndPlugBack pulls both pads, and plugs them back in the other order. The match must wait for both.
func (p *pads) pullAndPlugBack() {
	p.t.Helper()
	p.do("detach 1", "detach 2")
	p.idle(10)
	p.waitFor("the pause", p.paused)
	pause := len(p.events()) - 1

	p.do("attach 2")
	p.tap(2, "x")()
	p.resume(2)()
	p.tap(2, "dpright")()
	if away := p.events()[pause:]; !slices.Equal(away, []event{{Kind: "pause"}}) {
		p.t.Fatalf("with seat 1's pad away the log has %v, want only the pause", away)
	}

	p.do("attach 1")
	p.tap(1, "x")()
	p.waitFor("the resume", func() bool {
		p.resume(1)()
		return slices.Contains(p.events()[pause:], event{Kind: "resume"})
	})
}

// wantSeat has a pad move a piece, and checks that it is the piece of the seat with the pad's number.
func (p *pads) wantSeat(pad int, button string, direction int) {
	p.t.Helper()
	before := len(p.events())
	p.waitFor("a move", func() bool {
		if p.paused() {
			p.resume(pad)()
		}
		p.tap(pad, button)()
		for _, e := range p.events()[before:] {
			if e.Kind != "move" || e.N != direction {
				continue
			}
			if e.Seat != pad {
				p.t.Fatalf("pad %d moves the piece of seat %d", pad, e.Seat)
			}
			return true
		}
		return false
	})
}

func wins(events []event) (wins [2]int) {
	for _, e := range events {
		if e.Kind == "round_end" && e.Seat != 0 {
			wins[e.Seat-1]++
		}
	}
	return wins
}
