package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic/app/view"
	"rensa/logic/cause"
	"rensa/logic/dojo"
	"rensa/logic/match"
	"rensa/logic/school"
	"rensa/logic/text"
)

// wordsOfCause has, for each cause, words that the first thing to be practised must say if it is really about that.
var wordsOfCause = map[cause.Kind]string{
	cause.NoChain:       "That is a chain",
	cause.FiredTooSoon:  "Too soon",
	cause.FiredTooLate:  "fire what you have",
	cause.BuiltSlowly:   "places more pairs",
	cause.WastedPuyos:   "small pop throws a link away",
	cause.BuriedTrigger: "Keep that cell free",
	cause.CutChain:      "Not a link was lost",
	cause.IgnoredAttack: "your attack cancels them",
	cause.Overspent:     "Answer with something small",
	cause.ToppedOut:     "keep the third column low",
	cause.LeftHoles:     "covered cell",
	cause.WastedWell:    "well was still open",
	cause.MissedSpin:    "turn into it",
	cause.MissedCancel:  "clear before they rise",
	cause.StackedSlowly: "Speed comes from",
	cause.SmallClears:   "Single lines send nothing",
	cause.StackedHigh:   "stack is low again",
	cause.DugSlowly:     "Clear garbage from the top",
	cause.BlockedEntry:  "new piece has no room",
	cause.MissedSeeds:   "Fire a seed in full",
	cause.SlowFever:     "Park quickly",
	cause.NoSmallPops:   "small pop holds the garbage off",
	cause.FedFever:      "lamps start a fever",
	cause.LostOnPuyo:    "as a match deals them",
	cause.LostOnTetro:   "clean stack",
	cause.NoAnswer:      "your attack cancels them",
	cause.GangedUp:      "garbage are on their way",
	cause.SlowFight:     "4-chain from nothing",
	cause.MissedTasks:   "Do the task",
	cause.Crushed:       "get out from under it",
	cause.OutOfAir:      "Capsules refill it",
	cause.DrilledSlowly: "Dig to the bottom",
}

// taught returns all that the lesson or the page on top has to say.
func (r *rig) taught() string {
	var words []string
	if page := r.TopMenu(); page != nil {
		if page.Content == (view.FightBasics{}) {
			for _, step := range text.FightBasics {
				words = append(words, r.Say(step.Body))
			}
		}
		return page.Body + strings.Join(words, " ")
	}
	for _, phrase := range r.class().Words() {
		words = append(words, phrase.In(text.English))
	}
	return strings.Join(words, " ")
}

func TestEveryCauseOpensSomethingThatTeachesItAndComesBack(t *testing.T) {
	r := newRig(t)
	caller := r.Top()
	for _, kind := range cause.All() {
		remedy := school.RemedyFor(kind)
		unknownLesson := slices.ContainsFunc(remedy.Lessons, func(id string) bool { return school.Find(id) == nil })
		unknownKata := slices.ContainsFunc(remedy.Katas, func(id string) bool { return dojo.Find(id) == nil })
		if unknownLesson || unknownKata || r.PracticeFor(kind, match.Puyo, 0) == "" {
			t.Fatalf("%s has the remedy %+v", kind, remedy)
		}

		r.Practise(kind, match.Puyo, 0)
		r.wait(5)
		if want, known := wordsOfCause[kind]; !known || !strings.Contains(r.taught(), want) {
			t.Errorf("%s opens %q, which should say %q", kind, r.taught(), want)
		}
		r.Dismiss(r.Top())
		equal(t, "is back at the caller", r.Top() == caller, true)
	}
	equal(t, "practice for no cause", r.PracticeFor(cause.None, match.Puyo, 0), "")
}

func TestPractiseGoesThroughTheLessonsAndThenToTheDojo(t *testing.T) {
	r := newRig(t)
	caller := r.Top()
	r.Practise(cause.Overspent, match.Puyo, 0)
	equal(t, "the first lesson", r.class().ID, "small-answer")
	r.place("D", "D", "D")
	r.wantSpeech("main chain is whole")
	r.keys("Enter")
	r.wantScreen("New reward!")
	r.Dismiss(r.Top())
	equal(t, "a pass goes back to the caller", r.Top() == caller, true)

	equal(t, "the second lesson is named", strings.HasSuffix(r.PracticeFor(cause.Overspent, match.Puyo, 0), "Take the hit"), true)
	r.App.roster.Earn("take-it", 1)
	drill, _, _ := r.findKata([]string{"rival-answer"})
	equal(t, "what follows the lessons", r.PracticeFor(cause.Overspent, match.Puyo, 0), drill())
}

func TestACauseOfEitherGameIsPractisedInThePlayersOwn(t *testing.T) {
	r := newRig(t)
	r.Practise(cause.GangedUp, match.Tetro, 0)
	equal(t, "the lesson", r.class().ID, "cancel")
}

func TestWatchMeEarnsNothingAndHandsTheBoardOver(t *testing.T) {
	r := newRig(t)
	r.keys("Tab")
	r.keys("Right Bracket")
	r.wantSpeech("Watch me. Move left")
	r.until("the end of the show", func() bool { return r.class().Show == school.Shown })
	r.wantSpeech("your turn")
	r.until("the pupil's turn", func() bool { return r.class().Show == school.NoShow })
	equal(t, "stars for watching", len(r.App.roster.Stars()), 0)

	r.keys("P")
	r.choose("Watch me")
	r.wait(170)
	r.keys("Space")
	r.wantSpeech("Welcome!")
	r.place("A")
	equal(t, "stars for the pass", r.App.roster.Stars()["move"], 1)
}

func TestHintAfterASlipTakesItBack(t *testing.T) {
	r := newRig(t)
	r.keys("Tab")
	r.place("D")
	r.keys("Tab")
	r.wantSpeech("I have taken that move back. Move left")
	r.place("A")
	equal(t, "stars", r.App.roster.Stars()["move"], 2)
}
