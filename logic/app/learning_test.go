package app

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/help"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
)

// softDropOnHint steers the piece to where the hint shows it, and waits for the next piece.
func (r *rig) softDropOnHint() {
	r.tb.Helper()
	r.until("a hint", func() bool { return r.training().Hinted })
	goal := r.training().Hint.Piece
	for range 10 {
		switch piece := r.state(0).Control.Piece; {
		case piece.Facing != goal.Facing:
			r.keys("W")
		case piece.X < goal.X:
			r.keys("D")
		case piece.X > goal.X:
			r.keys("A")
		}
	}

	moments := r.training().Moments()
	softDrop := func() { r.in.Slots[0].Pad.Held = logic.Down.If(r.state(0).Phase == puyo.Steering) }
	r.until("the next piece", func() bool { return r.training().Moments() > moments }, softDrop)
}

func TestFeverTrainingIsSetUpPlayedRetriedAndRemembered(t *testing.T) {
	r := newRig(t)
	r.choose("Training", "Fever training")
	r.set("Links in a seed", "4")
	r.set("Seeds grow", "Off")
	r.set("Hint", "On")
	r.choose("Start firing seeds")
	r.wait(2)
	seed := r.training().Field()
	for r.state(0).Fever.LastSeed.Fired == 0 {
		r.softDropOnHint()
	}
	if result, _ := r.training().LastSeed(); result.Links != 4 || result.Fired < 4 {
		t.Errorf("the hint led to %+v", result)
	}
	equal(t, "the next seed's length", r.training().SeedLinks(), 4)

	r.keys("R")
	equal(t, "the seed after a retry", r.training().Field(), seed)
	r.keys("Tab")
	equal(t, "the same seed after a press for a new one", r.training().Field() == seed, false)

	r.keys("P")
	r.set("Links in a seed", "9")
	r.set("Mark the trigger", "Off")
	r.choose("Resume")
	r.wait(1)
	equal(t, "the length chosen in the pause", r.training().SeedLinks(), 9)

	choice := r.relaunch().Settings.Training
	equal(t, "the choices are kept", choice.SeedLinks == 9 && !choice.SeedsGrow && !choice.SeedMark, true)
}

func TestTrainingUnderFeverSaysWhatKnowsOnlyPairs(t *testing.T) {
	r := newRig(t)
	r.Settings.Training.Rules = "fever"
	r.choose("Training")
	r.set("Character", "Pachi")
	r.clipboard = threeLinks
	r.choose("Start from the clipboard")
	r.wait(2)
	pasted, err := puzzle.ParseDraft(threeLinks)
	must(t, err)
	equal(t, "the field", r.training().Field(), pasted.Field)
	equal(t, "the notice", r.noticed("Only the board was taken"), true)

	r.keys("P")
	for _, label := range []*text.Phrase{text.EditPairs, text.CopyGame, text.PuzzleOfThis} {
		equal(t, english(label)+" is locked", r.item(english(label)).Disabled, true)
	}
	equal(t, "the note", r.Menu().Note, english(text.NeedsPairsNote))
}

func TestALessonOfFeverIsFoundInTheSchoolAndEarnsStars(t *testing.T) {
	r := newRig(t)
	r.choose("School", "Fever", "4")
	equal(t, "the lesson", r.class().ID, "fever-trigger")
	r.place("A", "A")
	r.wantSpeech("Only 1 of 5")
	r.keys("Enter")
	r.place("D", "D", "D")
	equal(t, "verdict", r.class().Verdict, school.Passed)
	equal(t, "stars", r.App.roster.Stars()["fever-trigger"], 2)
}

func TestThePagesOfFeverAndSwapShowWhatTheySay(t *testing.T) {
	wanted := map[text.Topic][]logic.Kind{
		text.TopicGauge: {logic.EventOffset, logic.EventLamp, logic.EventFeverStart, logic.EventSeed},
		text.TopicFever: {logic.EventPop, logic.EventSeed, logic.EventTimeGained},
		text.TopicSwap:  {logic.EventSwap, logic.EventPop, logic.EventLineClear, logic.EventSwapCombo},
	}
	for page := range help.Topics {
		if wanted[help.Topics[page].Topic] == nil {
			continue
		}
		r := newRig(t)
		help.Open(&r.Shell, r.seats, page)
		r.tick()
		first := r.round()
		shown := map[logic.Kind]bool{}
		for _, kind := range wanted[help.Topics[page].Topic] {
			r.until(kind.String(), func() bool { return shown[kind] || r.round() != first }, func() {
				for _, e := range r.Events.List {
					shown[e.Kind] = true
				}
			})
			equal(t, r.screen()+" shows "+kind.String(), shown[kind], true)
		}
	}
}
