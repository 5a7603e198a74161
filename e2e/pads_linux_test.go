package e2e

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"rensa/logic"
	"rensa/logic/people"
)

// Two first presses at once would count as one pad seen twice, and a press straight after joining as hammering.
const joinBoth = "wait 5, tap one a, wait 10, tap two a, wait 40"

// taps is a script in which a pad taps buttons, one after another.
func taps(pad, buttons string) string {
	return "tap " + pad + " " + strings.Join(strings.Fields(buttons), ", tap "+pad+" ")
}

func TestTwoPeoplePlayARoundOnPads(t *testing.T) {
	scenario(t, func(t *testing.T, s *sofa) {
		g := s.launch(padsBuild, "play --record round.replay")
		g.see("0 countdown 3")
		s.onWindow("windowfocus --sync")
		g.see("1 spawn", "2 spawn")

		// The first press takes a seat, and does nothing else.
		g.pads("attach one, attach two, " + joinBoth)()
		events := g.eachPiece(2, g.pads("tap two dpleft"), "2 move -1")
		if count(events, "1 rotate")+count(events, "2 rotate") > 0 {
			t.Errorf("joining gave %q", events)
		}
		g.eachPiece(2, g.pads("press one dpleft, press two dpright, release one dpleft, release two dpright"), "1 move -1", "2 move 1")
		g.eachPiece(2, g.pads("press one b, press two a, release one b, release two a"), "1 rotate 1", "2 rotate -1")
		g.pause(g.pads("tap two start"))
		g.after(g.pads("tap one start"), "0 resume")
		g.stackUp(2, g.pads("tap two dpup"), "1 round_end")
		g.quit()
		if wins := s.verify("round.replay"); wins != [2]int{1, 0} {
			t.Errorf("the recording has the wins %v, want P1's one", wins)
		}
	})
}

func TestTheRightTriggerMakesAHalfTurn(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g := s.launch(padsBuild, "play --game tetro --rules swift")
		g.see("0 countdown 3")
		s.onWindow("windowfocus --sync")
		g.see("1 spawn", "2 spawn")
		g.pads("attach one, attach two, " + joinBoth)()
		g.eachPiece(1, g.pads("tap one righttrigger"), "1 rotate 2")
		g.eachPiece(2, g.pads("tap two righttrigger"), "2 rotate 2")
		g.quit()
	})
}

func TestAnEveningWithTwoPadsAndNoKeyboard(t *testing.T) {
	const (
		shortMatch       = "back dpdown dpdown dpleft b start" // by way of "First to" in the rules
		nextTheme        = "dpdown dpdown dpdown dpdown dpdown dpdown dpright b"
		leaveMatch       = "dpdown a dpup a" // from Options, and past the question
		more             = "dpdown a"        // from a tile of the title
		quit             = "dpleft a"        // round the corner from the first tile under More
		toOptions        = "dpright dpright a"
		quitAfterOptions = "dpright a"
	)
	scenario(t, func(t *testing.T, s *sofa) {
		g := s.launch(padsBuild, "")
		s.onWindow("windowfocus --sync")
		g.after(g.pads("attach one, attach two, "+joinBoth+", "+taps("two", "a "+shortMatch)), "1 spawn", "2 spawn")
		g.eachPiece(1, g.pads("tap one dpleft, tap two dpright"), "1 move -1", "2 move 1")

		// P1's battery dies with a button down. The pad that comes is third in SDL's count.
		g.pause(g.pads("press one dpdown, detach one"))
		g.after(g.pads("tap two start, wait 120, attach spare, wait 5, tap spare a, wait 10, tap spare start"), "0 resume")
		g.eachPiece(1, g.pads("tap spare dpright, tap two dpleft"), "1 move 1", "2 move -1")
		g.stackUp(1, g.pads("tap spare dpup"), "2 round_end", "2 match_end")

		g.after(g.pads("tap two start"), "0 countdown 3")
		g.pause(g.pads("tap two start"))
		g.quitBy(g.pads(taps("two", "dpdown dpdown dpdown a "+nextTheme+" "+leaveMatch+" "+more+" "+quit)))
		if !s.has("settings.toml", `theme = "light"`) {
			t.Fatalf("the theme was not kept:\n%s", s.read("settings.toml"))
		}

		// Only from the light theme does the same step lead to the third.
		g = s.launch(padsBuild, "")
		s.onWindow("windowfocus --sync")
		g.quitBy(g.pads("attach one, wait 5, " + taps("one", "a "+more+" "+toOptions+" "+nextTheme+" "+quitAfterOptions)))
		if !s.has("settings.toml", `theme = "contrast"`) || !s.has("settings.toml", "first_to = 1") {
			t.Errorf("the choices did not hold:\n%s", s.read("settings.toml"))
		}
	})
}

func TestAKnockoutOutlivesAKillInTheFinal(t *testing.T) {
	const (
		toKnockout  = "dpright a dpleft a" // by way of Party
		joinOrLeave = "a"                  // the cursor is there while Start is locked
		addC        = "a a dpright dpright a start b"
		firstToOne  = "dpright a dpdown dpdown dpdown dpdown dpleft b" // in the rules
		toPeople    = "b dpdown a a"                                   // from the Party page, by way of More
		toRecords   = "dpright a"                                      // from a shelf
	)
	scenario(t, func(t *testing.T, s *sofa) {
		// A and B have pads, and C has to borrow one.
		f := s.gather("A", "B")
		f.join()
		for _, name := range f.names {
			f.press(name, "leftshoulder a")
			f.spell(name)
			f.press(name, "start")
		}
		f.press("A", strings.Join([]string{toKnockout, joinOrLeave, addC, firstToOne, "start"}, " "))
		f.awaitControl(2)
		f.loseOnTheLeft()
		f.after(f.pressing("B", "start start"), "0 countdown 0")
		f.signal(syscall.SIGKILL)
		f.ends(-1)

		// The title and the Party page open on the way that was last played.
		f = s.gather("A", "B")
		f.join()
		f.press("A", "a")
		f.press("B", "a")
		final := f.nextUp()
		f.press("A", "a a start")
		f.awaitControl(2)
		f.loseOnTheLeft()

		stored := s.roster()
		winner := stored.Named(final[1])
		beaten := people.Score{Rival: people.Player{Person: stored.IDOf(final[0])}, Wins: 1}
		if len(stored.Matches) != 2 || len(winner.Trophies) != 1 || !slices.Contains(stored.Records(winner.ID).Against, beaten) {
			t.Fatalf("%s did not win:\n%s", winner.Name, s.read("people.json"))
		}

		// Only a page with a result on it has a replay above its buttons.
		toWinner := steps(1+slices.Index([]string{"A", "B", "C"}, winner.Name), "dpdown", "dpup") + "a"
		f.press("B", "start b")
		f.awaitReward(1)
		f.press("B", "b "+toPeople+" "+toWinner+" "+toRecords)
		f.after(f.pressing("B", "dpright dpup a"), "0 countdown 3", "1 hard_drop")
		f.quit()
	})
}

// loseOnTheLeft has the left board of an evening's duel stack up. Somebody without a pad plays it with the one that
// their rival does not hold.
func (f *family) loseOnTheLeft() {
	f.t.Helper()
	players := f.nextUp()
	if !slices.Contains(f.names, players[0]) {
		spare := slices.IndexFunc(f.names, func(name string) bool { return name != players[1] })
		players[0] = f.names[spare]
	}
	f.lose(players, players[0])
}

var pictures = flag.String("pictures", "", "save the window at each step of a test in this `folder`")

func TestANewPlayerTakesTheFirstCourseWithAPad(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g, look := s.launch(padsBuild, ""), s.camera("lesson")
		s.onWindow("windowfocus --sync")
		g.after(g.pads("attach one, wait 5, tap one a, wait 10, tap one back"), "1 spawn")
		// The first try goes wrong.
		g.after(g.pads("wait 10, tap one dpup"), "1 lock")
		look()
		g.pads("wait 90, tap one a")()
		rewardsAfter := map[int]int{2: 1, 4: 2, 7: 4} // the total, by the number of each lesson that adds to it
		for i, lesson := range []string{"dpleft", "b", "b b", "dpleft b", "dpleft b b", "b b", "a, a"} {
			for pair, presses := range strings.Split(lesson, ",") {
				if pair > 0 {
					g.see("1 spawn")
				}
				g.pads("wait 10, " + taps("one", presses))()
				look()
				g.after(g.pads("tap one dpup"), "1 lock")
			}
			g.see("1 stage_clear 1")
			look()
			g.pads("wait 30, tap one a")()
			if total, earns := rewardsAfter[i+1]; earns {
				g.awaitReward(total)
				look()
				g.pads("tap one a")()
			}
			if lesson != "a, a" {
				g.see("1 spawn")
			}
		}
		look()
		g.waitFor("the cap for the first belt", func() bool { return s.roster().Guests.Wardrobe.Outfit(logic.Keko).Hat == logic.Cap })
		g.waitFor("the stars", func() bool { return s.has("people.json", `"next": 3`) && s.has("people.json", `"move": 2`) })
		g.quit()
	})
}

// camera returns what takes the next picture of a series, if pictures were asked for.
func (s *sofa) camera(series string) func() {
	step := 0
	return func() {
		step++
		if *pictures != "" {
			time.Sleep(time.Second)
			s.run("import", "-window", "root", filepath.Join(*pictures, fmt.Sprintf("%s%02d.png", series, step)))
		}
	}
}

func TestAPadLosesToTheFirstRivalAndContinues(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g, look := s.launch(padsBuild, ""), s.camera("adventure")
		s.onWindow("windowfocus --sync")
		g.pads("attach one, wait 5, tap one a, wait 10, " + taps("one", "dpright dpright a a"))() // Play alone, and Adventure
		for range 7 {                                                                             // the map, and six lines
			look()
			g.pads("wait 35, tap one a")()
		}
		g.see("1 spawn")
		g.stackUp(1, g.pads("wait 8, tap one dpup"), "2 match_end")
		g.waitFor("the continue", func() bool { return s.has("people.json", `"continues": 1`) })
		g.pads("wait 210")()
		look()
		g.after(g.pads("tap one a"), "1 spawn")
		look()
		g.quit()
	})
}
