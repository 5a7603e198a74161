package app

import (
	"testing"

	"rensa/logic/input"
	"rensa/logic/match"
)

var nintendoPad = input.Device{Model: "pro", Family: input.Nintendo}

func TestBackAndThenConfirmOnTheTitleDoesNotQuit(t *testing.T) {
	for _, from := range []string{"Versus", "Learn", "More"} {
		r := newRig(t)
		r.join(padA)
		r.point(from)
		r.pad(padA, "east", "south")
		equal(t, "quit, from "+from, r.Quit, false)
		r.wantScreen("Versus")
	}
}

// wantConfirmOn checks that one face button of the first pad opens a screen, and another closes it.
func (r *rig) wantConfirmOn(confirm, back string) {
	r.tb.Helper()
	r.ToTitle()
	r.point("More")
	r.pad(padA, confirm)
	r.wantScreen("More")
	r.pad(padA, back)
	r.wantScreen("title")
}

func TestConfirmAndBackFollowThePadsMakeUnlessSwitched(t *testing.T) {
	r := newRig(t)
	r.seat(padA, nintendoPad)
	r.wantConfirmOn("east", "south")

	// A layout of its own goes on following the switch.
	r.choose("Options", "Players and controls", "Pad 1", "Hold")
	r.pad(padA, "lefttrigger")
	r.wantConfirmOn("east", "south")
	r.choose("Options")
	r.set("A pad confirms with", "Bottom button")
	r.wantConfirmOn("south", "east")

	r.choose("Options")
	r.set("A pad confirms with", "Right button")
	r = r.relaunch()
	r.seat(padA, input.Device{Model: "other", Family: input.Xbox})
	r.wantConfirmOn("east", "south")
}

func TestRebindingConfirmBeatsThePadsMake(t *testing.T) {
	r := newRig(t)
	r.seat(padA, nintendoPad)
	r.choose("Options", "Players and controls", "Pad 1", "Confirm")
	r.pad(padA, "south")
	r = r.relaunch()
	r.seat(padA, nintendoPad)
	r.wantConfirmOn("south", "east")
}

func TestBackOnAPadErasesOneLetter(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	must(t, r.Show("name"))
	r.pad(padA, "south", "dpright", "south", "east")
	r.wantScreen("Name: A_")
	r.pad(padA, "east")
	r.wantScreen("Name: _")
	r.pad(padA, "east")
	r.wantScreen("title")
}

func TestEscapeAsksBeforeItDropsWhatWasTyped(t *testing.T) {
	r := newRig(t)
	must(t, r.Show("name"))
	r.in.Typed = "Ann"
	r.keys("Escape", "Enter")
	r.wantScreen("Name: Ann_")
	r.keys("Escape", "Up", "Enter")
	r.wantScreen("title")
}

func TestStartStartsFromAnywhereOnASetup(t *testing.T) {
	for screen, want := range map[string]string{
		"solo": "play", "cpu": "play", "versus": "play", "queue": "play", "training": "training", "adventure": "talk",
	} {
		for item := 0; ; item++ {
			r := newRig(t)
			r.join(padA)
			must(t, r.Show(screen))
			if item == len(r.Menu().Items) {
				break
			}
			r.Menu().Cursor = item
			r.Refresh()
			label := r.labelUnderCursor()
			r.pad(padA, "start")
			equal(t, "after Start on "+screen+"'s "+label, r.screen(), want)
		}
	}
}

func TestConfirmOnAValueGoesOnToStart(t *testing.T) {
	r := newRig(t)
	r.choose("Solo")
	r.point("Game")
	r.keys("Enter", "Enter")
	r.wantScreen("play")
	equal(t, "game", r.Arena().Game(), match.Puyo)
}

// handlingShown lists the values under the switch of the screen for handling.
func (r *rig) handlingShown() (values [9]string) {
	for i := range values {
		values[i] = r.Menu().Items[r.find("Handling")+1+i].Value
	}
	return values
}

func TestOwnHandlingStartsFromWhatWasInUse(t *testing.T) {
	for _, rules := range []string{"Swift", "Modern", "Classic"} {
		r := newRig(t)
		r.choose("Solo")
		r.set("Game", "Blocks")
		r.set("Rules", rules)
		r.choose("Start")
		inUse := r.Arena().Setup.Seats[0].Rules.Tetro.Handling
		r.Pop()

		r.choose("Handling")
		shown := r.handlingShown()
		r.set("Handling", "My own")
		equal(t, rules+": values shown", r.handlingShown(), shown)
		r.choose("Back", "Start")
		equal(t, rules+": values played with", r.Arena().Setup.Seats[0].Rules.Tetro.Handling, inUse)
	}
}

func TestOwnHandlingOutlastsTheSwitch(t *testing.T) {
	r := newRig(t)
	must(t, r.Show("handling"))
	r.set("Soft drop", "Instant")
	r.set("Handling", "As the rules")
	r.set("Handling", "My own")
	equal(t, "soft drop", r.item("Soft drop").Value, "Instant")
}

func TestEqualCPUsAreToldApartByTheirSides(t *testing.T) {
	r := newRig(t)
	r.begin(setupOf(match.Versus, match.Puyo, match.CPU(1), match.CPU(1)))
	r.until("a pair", func() bool { return r.round().Status[0].Pieces > 0 })
	r.ToTitle()
	r.choose("Replays")
	r.keys("Enter", "Escape")
	r.find("Take over from CPU 1, left")
	r.choose("Review", "More")
	r.set("Player", "CPU 1, right")
}
