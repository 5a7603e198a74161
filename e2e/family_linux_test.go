package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/people"
)

// settleFrames is how long a pad rests after joining others, so that it is not taken to be hammering its buttons.
const settleFrames = seating.SettleTicks + 10

// family is a game with a pad for each of some people. A pad is known by its owner's name.
type family struct {
	*game
	names   []string // in the order in which they join
	presses int      // since the launch
	scripts int      // how many have been sent to the pads
}

// gather launches the game at its title, and plugs in a pad for each name.
func (s *sofa) gather(names ...string) *family {
	f := &family{game: s.launch(padsBuild, ""), names: names}
	s.onWindow("windowfocus --sync")
	for _, name := range names {
		f.plug(name)
	}
	return f
}

// obey sends a script to the pads, and returns once the game has carried it out.
func (f *family) obey(script string) {
	f.t.Helper()
	f.scripts++
	done := fmt.Sprintf("done-%d", f.scripts)
	f.pads(script + ", echo " + done)()
	f.prints(done)
}

func (f *family) plug(name string) { f.obey("attach " + name + ", wait 5") }

// press has somebody tap buttons on their own pad, one after another.
func (f *family) press(name, buttons string) {
	f.presses += len(strings.Fields(buttons))
	f.obey(taps(name, buttons) + ", wait 5")
}

// pressing returns press as an action.
func (f *family) pressing(name, buttons string) func() { return func() { f.press(name, buttons) } }

// rest lets some frames go by before the next press. It waits in parts, so that a slow machine has time for each.
func (f *family) rest(frames int) {
	const part = 60
	for ; frames > 0; frames -= part {
		f.obey(fmt.Sprint("wait ", min(frames, part)))
	}
}

// join has each pad take the next seat with one press. A pad that went straight on pressing would still be joining.
func (f *family) join() {
	for _, name := range f.names {
		f.press(name, "a")
	}
	f.rest(settleFrames)
}

// spell has somebody write their name in their bubble, whose cursor is on the letter A.
func (f *family) spell(name string) {
	const columns = view.SpellerColumns
	at := 0
	for _, letter := range strings.ToLower(name) {
		to := int(letter - 'a')
		f.press(name, steps(to/columns-at/columns, "dpdown", "dpup")+steps(to%columns-at%columns, "dpright", "dpleft")+"a")
		at = to
	}
}

// steps returns the buttons that move a cursor a number of places forward, or back if the number is negative.
func steps(count int, forward, back string) string {
	if count < 0 {
		return strings.Repeat(back+" ", -count)
	}
	return strings.Repeat(forward+" ", count)
}

// awaitControl waits until the next round has begun on a number of boards.
func (f *family) awaitControl(boards int) {
	f.t.Helper()
	f.see("0 countdown 3")
	var spawns []string
	for board := range boards {
		spawns = append(spawns, fmt.Sprint(board+1, " spawn"))
	}
	f.see(spawns...)
}

// findBoards has each player of a round turn their piece. It checks that every pad has one board to itself, and returns
// the players from the left.
func (f *family) findBoards(players ...string) []string {
	f.t.Helper()
	seated := make([]string, len(players))
	for _, name := range players {
		var turned []int
		f.waitFor(name+"'s turn", func() bool {
			f.press(name, "b a")
			f.rest(10) // for the log to be written
			f.readLog()
			for board := range players {
				if count(f.ahead(), fmt.Sprint(board+1, " rotate")) > 0 {
					turned = append(turned, board)
				}
			}
			return len(turned) > 0
		})
		f.passed = len(f.events)
		if len(turned) > 1 || seated[turned[0]] != "" {
			f.t.Fatalf("%s's pad plays the boards %v, after those of %q", name, turned, seated)
		}
		seated[turned[0]] = name
	}
	return seated
}

// wantBoards checks that the pads of some players play the boards in their order.
func (f *family) wantBoards(players ...string) {
	f.t.Helper()
	if seated := f.findBoards(players...); !slices.Equal(seated, players) {
		f.t.Fatalf("the boards are played by %q, want %q", seated, players)
	}
}

// lose has some of a round's players stack up until they are out, one after another. That ends the match.
func (f *family) lose(players []string, losers ...string) {
	f.t.Helper()
	matches := len(f.roster().Matches)
	for _, name := range losers {
		f.stackUp(slices.Index(players, name)+1, f.pressing(name, "dpup"))
	}
	f.waitFor("the stored result", func() bool {
		f.readLog()
		return len(f.roster().Matches) > matches
	})
}

// awaitResults waits until the results of a match that has just ended have their buttons.
func (f *family) awaitResults() { f.rest(shell.AfterglowTicks + play.RevealTicks + 30) }

// nextUp returns the names of those who play the stored evening's next match, from the left.
func (f *family) nextUp() (names []string) {
	roster := f.roster()
	entrants, _ := roster.Evening().State().Next()
	for _, number := range entrants {
		names = append(names, roster.NameOf(roster.Evening().Entrant(number).Person))
	}
	return names
}

// roster returns the people and the records that are stored now.
func (s *sofa) roster() *people.Roster {
	s.t.Helper()
	var stored people.Roster
	if s.has("people.json", "{") {
		must(s.t, json.Unmarshal([]byte(s.read("people.json")), &stored))
	}
	return &stored
}
