package app

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/view"
	"rensa/logic/awards"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// podiumSetup is a match in which the people, who press nothing, lose to the one CPU.
func podiumSetup(people int, teams ...match.Team) match.Setup {
	setup := match.Setup{Mode: match.Versus, Count: int32(len(teams)), FirstTo: 1}
	for seat, team := range teams {
		who := match.Idle
		if seat < people {
			who = match.Human
		}
		setup.Seats[seat] = match.Seat{Rules: match.Puyo.DefaultRules(match.Versus), Who: who, Team: team}
	}
	setup.Seats[len(teams)-1].Who = match.CPU(2)
	return setup
}

var fourAlone = make([]match.Team, 4)

// playToTheEnd joins two pads, and plays a match until somebody has won it.
func playToTheEnd(t *testing.T, setup match.Setup) *rig {
	r := newRig(t)
	r.join(padA, padB)
	r.Play(setup, 1, nil)
	r.until("the end of the match", r.Arena().Finished)
	return r
}

func (r *rig) buttonLabels() (labels []string) {
	for _, item := range r.Menu().Items {
		labels = append(labels, item.Label)
	}
	return labels
}

func (r *rig) onPodium() bool { return r.Menu() != nil && view.RankingOf(r.Menu()) != nil }

// mash presses every button of a pad in turn, six times a second, for some ticks.
func (r *rig) mash(slot, ticks int) {
	controls := []string{"south", "east", "start", "west", "north", "south"}
	for tick := range ticks {
		if tick%10 == 0 {
			r.touch(slot, control(r.tb, controls[tick/10%len(controls)]))
			r.in.Slots[slot].Pad.Pressed |= logic.Right.If(tick%20 == 0) | logic.Restart.If(tick%70 == 0)
		}
		r.tick()
	}
}

func TestAPodiumHasAnAwardForEachSeat(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(1, fourAlone...))
	r.awaitMenu()
	r.wantScreen("CPU 2 wins!")

	want := []string{"Rematch", "Review", "Watch replay", "Save clip", "Change set-up", "Quit to title"}
	if got := r.buttonLabels(); !slices.Equal(got, want) {
		t.Errorf("the buttons are %q", got)
	}
	titles := map[string]bool{}
	for _, finisher := range view.RankingOf(r.Menu()).Finishers {
		titles[finisher.Award.Title] = true
	}
	equal(t, "awards that differ", len(titles), 4)

	r.choose(english(text.WatchReplay))
	r.wantScreen("replay")
	equal(t, "boards in the replay", r.round().Boards(), 4)
}

func TestARematchEarnsItsAwardsAfresh(t *testing.T) {
	setup := podiumSetup(1, fourAlone...)
	first := playToTheEnd(t, setup)
	first.awaitMenu()
	first.choose(english(text.Rematch))
	first.until("the end of the rematch", first.Arena().Finished)
	first.awaitMenu()

	fresh := newRig(t)
	fresh.Play(setup, 2, nil)
	fresh.until("the end of the match", fresh.Arena().Finished)
	fresh.awaitMenu()
	if got, want := view.RankingOf(first.Menu()).Finishers, view.RankingOf(fresh.Menu()).Finishers; !slices.Equal(got, want) {
		t.Errorf("the rematch gives %v, and the same match by itself %v", got, want)
	}
}

func TestATeamWinsAndCheersTogether(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(1, match.Bolt, match.Sun, match.Sun, match.Bolt))
	sound := r.Sound()
	equal(t, "boards that are heard", sound.Boards, 4)
	equal(t, "winners that are heard", sound.Winners, logic.OnlySeat(0).With(3))
	equal(t, "seats that are heard to be out", sound.Out&logic.OnlySeat(1).With(2).With(3), logic.OnlySeat(1).With(2))
	r.awaitMenu()
	r.wantScreen("Team Bolt wins!")
}

func TestAKnockOutEndsTheTensionOfItsBoard(t *testing.T) {
	r := newRig(t)
	r.Play(podiumSetup(1, fourAlone...), 1, nil)
	r.in.Slots[0].Pad.Held = logic.Down
	r.until("tension", func() bool { return r.Sound().Tense })
	r.until("a knock-out", func() bool { return r.round().IsOut(0) })
	if sound := r.Sound(); sound.Tense || sound.Out != logic.OnlySeat(0) {
		t.Errorf("the sound is %+v", sound)
	}
}

func TestAChildWhoMashesButtonsDoesNotSkipThePodium(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(2, fourAlone...))
	round := r.round()
	r.mash(padB, 10*logic.TicksPerSecond)
	if !r.onPodium() || r.round() != round || r.Menu().Cursor != 0 {
		t.Fatalf("after ten seconds the screen is %q", r.screen())
	}

	// The other pad is heard even in the very tick in which the child presses Back.
	r.touch(padB, control(t, "east"))
	r.pad(padA, "south")
	r.wantScreen("play")
	equal(t, "the round is new", r.round() != round, true)
}

func TestThePodiumsButtonsAppearWhenTheyAnswer(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(2, fourAlone...))
	r.until("the podium", r.onPodium)
	r.pad(padA, "south")
	r.clickAt(r.Menu().Items[0].Box.X+9, r.Menu().Items[0].Box.Y+9)
	equal(t, "the look of the first button", r.Menu().Items[0].Look, menu.PageOwn)

	r.wait(play.RevealTicks)
	equal(t, "the look of the first button", r.Menu().Items[0].Look, menu.MainPill)
	r.pad(padA, "south")
	r.wantScreen("play")
}

func TestAPadThatNeverRestsIsHeardInTheEnd(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(2, fourAlone...))
	round := r.round()
	r.until("a rematch", func() bool { return r.round() != round }, func() { r.touch(padA, control(t, "south")) })
}

func TestSomebodyAloneNeedNotWaitForThePodium(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(1, fourAlone...))
	r.until("the podium", r.onPodium)
	r.pad(padA, "south")
	r.wantScreen("play")
}

func TestTheResultsNameEachHandicap(t *testing.T) {
	handicaps := func(setup match.Setup) (labels []string) {
		r := playToTheEnd(t, setup)
		r.awaitMenu()
		for _, finisher := range view.RankingOf(r.Menu()).Finishers {
			labels = append(labels, finisher.Handicap)
		}
		return labels
	}

	duel := podiumSetup(1, match.NoTeam, match.NoTeam)
	duel.Seats[0].Dial = match.MostHelp
	if got := handicaps(duel); !slices.Equal(got, []string{"Big help", ""}) {
		t.Errorf("a duel shows %q", got)
	}

	three := podiumSetup(1, match.NoTeam, match.NoTeam, match.NoTeam)
	three.Seats[0].Dial = match.LeastHelp
	three.Seats[1].GarbageRows = 2
	three.Seats[2].Rules.Puyo.Colours = 3
	if got := handicaps(three); !slices.Equal(got, []string{"Hardest", "+2 rows", "3 colours"}) {
		t.Errorf("three seats show %q", got)
	}
}

func TestThePodiumNamesNoButtonBeforeItAnswers(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(2, fourAlone...))
	r.until("the podium", r.onPodium)
	equal(t, "prompts during the wait", len(r.Prompts()), 0)
	r.wait(play.RevealTicks)
	equal(t, "there are prompts after it", len(r.Prompts()) > 0, true)
}

func TestAnImpatientStartOrEnterIsHeardAsSoonAsTheButtonsAppear(t *testing.T) {
	const interval = 20
	for name, press := range map[string]func(r *rig){
		"Start": func(r *rig) { r.pad(padA, "start") },
		"Enter": func(r *rig) { r.keys("Enter") },
	} {
		r := playToTheEnd(t, podiumSetup(2, fourAlone...))
		r.until("the podium", r.onPodium)
		for waited := 0; waited <= play.RevealTicks+interval && r.onPodium(); waited += interval {
			press(r)
			r.wait(interval - 1)
		}
		equal(t, "the screen after "+name, r.screen(), "play")
	}
}

func TestMashingTheHardDropKeyDoesNotSkipThePodium(t *testing.T) {
	r := playToTheEnd(t, podiumSetup(2, fourAlone...))
	for range 40 {
		r.keys("Space")
		r.wait(9)
	}
	equal(t, "the podium is still there", r.onPodium(), true)
}

func TestAPairsRematchBeginsInTheTickAfterTheMatch(t *testing.T) {
	for name, press := range map[string]func(r *rig){
		"Start": func(r *rig) { r.pad(padB, "start") },
		"Enter": func(r *rig) { r.keys("Enter") },
	} {
		r := household(t)
		r.join(padA, padB)
		r.pad(padA, "south", "start")
		r.lose(padB)
		press(r)
		equal(t, "the round is over after "+name, r.round().Over, false)
	}
}

// finishers waits for the podium, and returns what it says of each seat.
func (r *rig) finishers() []view.Finisher {
	r.until("the podium", r.onPodium)
	return view.RankingOf(r.Menu()).Finishers
}

// wantAwardsOf checks that the podium shows the awards that some rounds earn when they are played again.
func (r *rig) wantAwardsOf(recorded *replay.Replay) {
	r.tb.Helper()
	var figures awards.Figures
	for _, round := range recorded.Rounds {
		figures.Add(&recorded.Setup, round)
	}
	for seat, finisher := range r.finishers() {
		title, figure := figures.Awards()[seat].Words(text.English)
		equal(r.tb, "award", finisher.Award.Title+": "+finisher.Award.Figure, title+": "+figure)
	}
}

func (r *rig) match() *play.Match {
	m, _ := r.TopGame().(*play.Match)
	return m
}

func TestASkippedRoundCountsWholeForTheAwards(t *testing.T) {
	finishers := func(skip bool) []view.Finisher {
		setup := versusOf(match.Human, match.Random, match.CPU(2), match.Idle)
		setup.FirstTo = 1
		r := newRig(t)
		r.begin(setup)
		r.until("the offer to skip", r.promptsToSkip, func() { r.in.Slots[input.SharedKeys].Pad.Pressed = logic.HardDrop })
		if skip {
			r.keys("Enter")
		}
		return r.finishers()
	}
	if skipped, watched := finishers(true), finishers(false); !slices.Equal(skipped, watched) {
		t.Errorf("the skipped match gives %v, and the watched one %v", skipped, watched)
	}
}

func TestRoundsBeforeARestartEarnNoAward(t *testing.T) {
	setup := podiumSetup(1, fourAlone...)
	setup.FirstTo = 2
	r := newRig(t)
	r.begin(setup)
	r.until("a round's end", func() bool { return r.round().Over })
	r.match().Rematch()
	r.until("the podium", r.onPodium)
	equal(t, "rounds", len(r.match().Recorded.Rounds), 2)
	r.wantAwardsOf(r.match().Recorded)
}

func TestADrawnRoundCountsForTheAwards(t *testing.T) {
	setup := versusOf(match.Human, match.Idle, match.Idle)
	setup.FirstTo = 1
	r := newRig(t)
	r.begin(setup)
	r.until("a draw", func() bool { return r.round().Over })
	equal(t, "the winner of the first round", r.round().Winner, 0)

	r.until("the next round", func() bool { return !r.round().Over })
	r.until("the podium", r.onPodium, func() { r.in.Slots[input.SharedKeys].Pad.Pressed = logic.Left.If(r.Ticks%200 == 0) })
	r.wantAwardsOf(r.match().Recorded)
}

func TestEachTryOfATakeOverEarnsItsOwnAwards(t *testing.T) {
	r := teamViewerRig(t)
	r.wait(333)
	r.keys("P")
	r.set("The other boards then", "Press their keys")
	r.choose("Take over from P4", "Resume")
	for range 2 {
		r.countIn()
		r.lose(input.SharedKeys)
		r.wantAwardsOf(r.newest())
		r.choose("Rematch")
	}
}
