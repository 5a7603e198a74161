package app

import (
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/wardrobe"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

const usualMonkey = 1

var monkeySeed = flag.Uint64("monkey", usualMonkey, "the `seed` of the million random inputs")

// monkey gives one random input in every tick.
type monkey struct {
	*rig
	random  logic.Rand
	hand    []input.Control // keys
	pads    int             // how many pads come and go
	visited map[string]int
}

func newMonkey(t *testing.T, seed uint64, visited map[string]int) *monkey {
	m := &monkey{rig: newRig(t), random: logic.NewRand(seed, logic.PlayerStream), visited: visited}
	for name := range strings.SplitSeq("Enter,Enter,Enter,Space,Space,Space,Down,Down,Down,Down,S,Up,Up,W,Left,Right,A,D,Right Shift,"+
		"Escape,Backspace,P,R,M,F3,F11,Tab,Left Bracket,Right Bracket,X,J", ",") {
		m.hand = append(m.hand, control(t, name))
	}
	m.pads = 2 + m.random.Intn(5)
	soloGames := match.Games(match.Solo)
	m.Settings.Solo.Game = soloGames[int(seed)%len(soloGames)]
	if seed%2 == 0 {
		m.Settings.Solo.Rules[match.Puyo] = "endless"
	}
	m.clipboard = strings.Join(fourChain, "\n")
	return m
}

func (m *monkey) act() {
	random, slot := &m.random, input.FirstPad+m.random.Intn(m.pads)
	device := &m.in.Slots[slot].Device
	switch n := random.Intn(1000); {
	case n < 8:
		m.plugged++
		m.in.Slots[slot] = input.Slot{Device: input.Device{ID: m.plugged, Model: [...]string{rawModel, "common", "common"}[random.Intn(3)]}}
	case n < 12:
		m.in.Slots[slot] = input.Slot{}
	case n < 14:
		m.in.Interrupted, m.in.Hidden = true, random.Chance(50)
	case n < 15:
		m.failure = [5]error{errors.New("the disk is full")}[random.Intn(5)]
	case n < 30:
		m.in.Typed = [...]string{"aん", "aん", "\b"}[random.Intn(3)]
	case n < 130:
		m.in.Pointer = input.Pointer{
			X: int32(random.Intn(logic.ScreenWidth/2) + logic.ScreenWidth/4), Y: int32(random.Intn(logic.ScreenHeight+20) - 10), Moved: true,
			Clicked: random.Chance(50), Held: random.Chance(20), Cancel: random.Chance(5), Wheel: [40]int32{-4, -3, -2, -1, 1, 2, 3, 4}[random.Intn(40)],
		}
	case n < 400 && device.ID != 0:
		kinds := [3]input.ControlKind{input.PadButton, input.PadButton, input.PadAxis}
		if device.Raw() {
			kinds = [3]input.ControlKind{input.RawButton, input.RawHat, input.RawAxis}
		}
		c := input.Control{Kind: kinds[random.Intn(3)], Code: uint16(random.Intn(16))}
		if c.Kind == input.RawHat {
			c.Code %= 4
		}
		m.touch(slot, c)
		m.in.Slots[slot].Pad.Held = m.in.Slots[slot].Pad.Pressed.If(random.Chance(10))
	default:
		m.strike(m.hand[random.Intn(len(m.hand))])
	}
}

// play keeps to the game's buttons, mostly, or no round would ever reach its end.
func (m *monkey) play() {
	slot := m.random.Intn(2)
	if pad := input.FirstPad + m.random.Intn(m.pads); m.in.Slots[pad].Device.ID != 0 && m.random.Chance(50) {
		slot = pad
	}
	m.in.Slots[slot].Pad.Pressed = logic.HardDrop | logic.Buttons(m.random.Uint64())&logic.GameButtons&^logic.Sideways
}

// place names the screen in a way that no setting changes.
func (m *monkey) place() string {
	switch top := m.TopMenu(); {
	case top == nil && m.screen() == "play" && m.Arena().IsFight():
		return "boss fight"
	case top == nil && m.screen() == "play" && m.Arena().Setup.Boards() > 2:
		return fmt.Sprint(m.Arena().Setup.Boards(), " boards")
	case top == nil && m.screen() == "play" && m.Arena().Setup.Seats[0].Rules.HasFever():
		return m.Arena().Setup.Mode.String() + " fever"
	case top == nil && m.screen() == "play":
		return m.Arena().Setup.Mode.String() + " " + m.Arena().Game().String()
	case top == nil || top.Shape == menu.UnderLogo:
		return m.screen()
	case top.Heading == text.Training && top.PausesMusic:
		return "Training menu"
	case top.Heading != nil:
		return english(top.Heading)
	case top.Shape == menu.Sheet && top.Title == m.Say(text.School):
		return "School"
	case top.Shape == menu.Sheet && top.Title == m.Say(text.Puzzles):
		return "Puzzles"
	case top.Shape == menu.Standings:
		return "evening"
	case top.Shape == menu.Talking:
		return "talk"
	case top.Shape == menu.Aside:
		return "help"
	case m.WindowOptions().Typing:
		return "name"
	case top.Capturing && strings.Contains(top.Title, m.Say(text.Keyboard)):
		return "capture of a key"
	case top.Capturing:
		return "capture of a button"
	case top.Items[0].Look == menu.Swatch:
		return "pairs"
	case top.Shape == menu.Sheet:
		return "person"
	case top.Items[0].Label == m.Say(text.Name), top.Items[0].Label == m.Say(text.Character):
		return "kit"
	case top.Shape == menu.Narrow:
		return "who is meant"
	case len(top.Items) == 1:
		return "best scores"
	case top.Table == nil && top.Items[0].Label == m.Say(text.SetAll):
		return "rebinding"
	case top.Shape == menu.Podium:
		return m.Arena().Setup.Mode.String() + " results"
	default:
		return "another menu"
	}
}

// goHome finds the title with the keys that cannot be rebound.
func (m *monkey) goHome() {
	m.in.Hidden, m.in.Pointer = false, input.Pointer{}
	for presses := 0; m.screen() != "title"; presses++ {
		if presses > 20 {
			m.tb.Fatalf("no way from %q to the title", m.screen())
		}
		if m.TopGame() != nil && (m.Arena().IsParty() || m.Arena().IsFight()) {
			m.wait(shell.AfterglowTicks) // A podium cannot be skipped at once.
		}
		if m.celebration() != nil {
			m.wait(wardrobe.MostTicks) // Nor can a celebration.
		}
		key := "Escape"
		if label := m.wayOut(); label != "" {
			m.point(label)
			key = "Enter"
		}
		m.in.Slots[input.SharedKeys] = input.Slot{Pad: logic.Tap(sharedKeys.Buttons(control(m.tb, key))), Touched: control(m.tb, key)}
		m.tick()
	}
}

// wayOut returns the label of the item that leads towards the title, or "" where Escape does.
func (m *monkey) wayOut() string {
	top := m.TopMenu()
	if top == nil || top.Capturing {
		return ""
	}
	switch top.Heading {
	case text.QuitQuestion, text.DiscardQuestion, text.LeaveRunQuestion, text.GiveUpFightQuestion:
		return top.Items[0].Label
	}
	if last := top.Items[len(top.Items)-1].Label; last == m.Say(text.QuitToTitle) || last == m.Say(text.StopWatching) {
		return last
	}
	return ""
}

// spareThinking leaves out the searches, which would take most of the test's time.
func (m *monkey) spareThinking() {
	m.Settings.Training.Hint = false
	if p, playing := m.Top().(*play.Match); playing {
		for seat := range p.Setup.Boards() {
			if p.Setup.Seats[seat].Who.Level() > 0 {
				p.Runner.Players[seat] = holder{}
			}
		}
	}
}

// openFarScreen sometimes gives a patient monkey a start towards results that it would otherwise reach only by luck.
func (m *monkey) openFarScreen(patient bool) {
	screens := [...]string{"title", "title", "solo", "giants", "boss-run"}
	if patient {
		must(m.tb, m.Show(screens[m.random.Intn(len(screens))]))
	}
}

// run spends an evening, mostly in the menus unless it is patient.
func (m *monkey) run(inputs int, patient bool) {
	for i := range inputs {
		m.spareThinking()
		if _, playing := m.Top().(*play.Match); playing && patient && m.random.Intn(200) > 0 {
			m.play()
		} else {
			m.act()
		}
		m.Tick(&m.in)
		m.release()
		m.in.Hidden = m.in.Hidden && m.random.Chance(50)
		m.visited[m.place()]++
		for _, bubble := range m.seats.Sofa().Bubbles {
			if len(bubble.Rows) > 0 {
				m.visited[bubble.Title]++
			}
		}
		if i%2000 == 1999 {
			m.goHome()
			m.openFarScreen(patient)
		}
	}
	m.relaunch() // whatever was saved can be read
	for _, recorded := range m.replays {
		must(m.tb, recorded.Verify())
	}
}

func TestAMillionRandomInputs(t *testing.T) {
	const evenings, inputs = 50, 20_000
	// The heap is so small that the collector would otherwise hardly ever rest.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	visited := map[string]int{}
	for evening := range uint64(evenings) {
		newMonkey(t, *monkeySeed*evenings+evening, visited).run(inputs, evening%5 == 0)
	}
	t.Log(visited)
	if *monkeySeed != usualMonkey {
		return // the deepest screens are met by luck
	}
	// The questions that lie deepest are met only a few times, by luck, so they are not listed.
	want := []string{
		"Adventure", "Blocks handling", "Continue?", "talk", "training tetro",
		"Handicap", "Join or leave", "Leave this game?", "Rules and more", "Party", "Play alone", "Learn", "More", "3 boards", "4 boards",
		"Online", "Options", "Paused", "People", "Players and controls", "Replay", "Replays", "Rules", "Seats", "Solo", "Start over?", "Take turns", "Training",
		"Training menu", "Versus", "Who plays?", "best scores", "capture of a button", "capture of a key",
		"Make a puzzle", "Puzzles", "Review", "Saved positions", "School", "Dojo", "Who is playing?",
		"Fever", "Swap", "versus fever", "solo fever",
		"Boss fight", "Choose a giant", "All eight", "boss fight", "boss results",
		"Throw this away?", "Who are you?", "Whose pad is this?",
		"editor", "help", "kit", "lesson", "pairs", "name", "person", "rebinding", "replay", "solo results", "title", "training", "versus results",
	}
	for _, mode := range []match.Mode{match.Solo, match.Versus} {
		for _, game := range match.Games(mode) {
			want = append(want, mode.String()+" "+game.String())
		}
	}
	for _, screen := range want {
		if visited[screen] == 0 {
			t.Errorf("%q was never visited", screen)
		}
	}
}
