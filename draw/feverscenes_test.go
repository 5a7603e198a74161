package draw

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

// underPreset has every seat of Rensa play by a preset.
func underPreset(name string) partyChange {
	return func(setup *match.Setup) {
		rules, err := match.Preset(match.Puyo, name)
		if err != nil {
			panic(err)
		}
		for seat := range setup.Boards() {
			if setup.Seats[seat].Rules.Game == match.Puyo {
				setup.Seats[seat].Rules = rules
			}
		}
	}
}

// changeRules alters the rules of every board of Rensa.
func changeRules(change func(*puyo.Rules)) partyChange {
	return func(setup *match.Setup) {
		for seat := range setup.Boards() {
			change(&setup.Seats[seat].Rules.Puyo)
		}
	}
}

// dealing gives every seat a drop set, whatever its character.
func dealing(letters string) partyChange {
	return changeRules(func(rules *puyo.Rules) {
		rules.DropSet, _ = puyo.ParseDropSet(letters)
		rules.ByCharacter = false
	})
}

func seedsOf(links int32) partyChange {
	return changeRules(func(rules *puyo.Rules) { rules.Fever.SeedLinks = links })
}

func feversOf(seconds int32) partyChange {
	return changeRules(func(rules *puyo.Rules) { rules.Fever.Seconds = seconds })
}

var (
	underFever  = underPreset("fever")
	twoRensa    = fourRensa[:2]
	everyShape  = dealing("2LJOB")
	earlyMargin = changeRules(func(rules *puyo.Rules) { rules.MarginSeconds = 1 })
)

func littleSeats(setup *match.Setup) {
	for seat := range setup.Boards() {
		setup.Seats[seat].Dial = match.Little
	}
}

func (s *scene) puyoBoard(seat int) *puyo.Board {
	board, _ := s.app.Arena().Round.Board[seat].(*puyo.Board)
	return board
}

// until waits for a condition, and fails if a minute of play does not bring it.
func until(what string, reached func(*scene) bool) func(*scene) {
	return func(s *scene) {
		for waited := 0; !reached(s); waited++ {
			if waited > 60*logic.TicksPerSecond {
				s.tb.Fatalf("waited in vain for %s", what)
			}
			s.wait(1)
		}
	}
}

func untilPhase(seat int, phase puyo.Phase) func(*scene) {
	return until("a phase", func(s *scene) bool { return s.puyoBoard(seat).Visible().Phase == phase })
}

// untilLink waits until the first seat's running chain has so many links.
func untilLink(links int32) func(*scene) {
	return until("a link", func(s *scene) bool {
		state := s.puyoBoard(0).Visible()
		return state.Phase == puyo.Popping && state.Chain.Links >= links
	})
}

func untilSecondsLeft(seat int, seconds int32) func(*scene) {
	return until("the timer", func(s *scene) bool {
		return s.puyoBoard(seat).Visible().Fever.TicksLeft <= seconds*logic.TicksPerSecond
	})
}

// lightLamps lights lamps on the gauges of some seats. A full gauge starts a fever after the next piece.
func lightLamps(lamps int8, seats ...int) func(*scene) {
	return func(s *scene) {
		for _, seat := range seats {
			s.puyoBoard(seat).Hear(puyo.FeverNews{Lamps: lamps}, new(logic.Events))
		}
	}
}

func sendGarbage(seat int, amount int32) func(*scene) {
	return func(s *scene) { s.app.Arena().Round.AddGarbage(seat, amount) }
}

// intoFever fills the gauges of some seats, and stands in the first tick of the first one's fever.
func intoFever(seats ...int) func(*scene) {
	return then(lightLamps(puyo.MaxLamps, seats...), untilPhase(seats[0], puyo.EnteringFever))
}

func endlessFever(who match.Who, changes ...partyChange) func(*scene) {
	return func(s *scene) {
		setup := s.setup(match.Solo, who, match.Puyo)
		underPreset("endless")(&setup)
		for _, change := range changes {
			change(&setup)
		}
		s.app.Play(setup, 1, nil)
	}
}

// watchNonstop records a round that is one long fever, and opens its replay.
func watchNonstop(s *scene) {
	var recorded replay.Replay
	s.app.Play(s.partySetup(match.Random, twoRensa, underPreset("nonstop"), toWins(2)), 1, &recorded)
	untilOver(s)
	s.app.Watch(&recorded)
}

// feverPlayer is the quickest CPU to think that fires most seeds in full.
var feverPlayer = match.CPU(3)

func feverScreens() map[string]func(*scene) {
	start := func(games []match.Game, changes ...partyChange) func(*scene) {
		changes = append([]partyChange{underFever, everyShape, toWins(2)}, changes...)
		return then(party(feverPlayer, games, changes...), wait(420))
	}
	held := then(start(twoRensa), lightLamps(5, 1), sendGarbage(0, 72), intoFever(0))
	firstSeed := then(untilPhase(0, puyo.Steering), wait(4))
	nextSeed := then(untilLink(1), untilPhase(0, puyo.DroppingSeed), wait(40))
	alone := then(endlessFever(feverPlayer, seedsOf(11)), wait(30))
	return map[string]func(*scene){
		"fever-gauges":   then(start(twoRensa, withHandicaps, earlyMargin), lightLamps(3, 0), lightLamps(6, 1)),
		"fever-entry":    then(held, wait(36)),
		"fever-duel":     then(held, firstSeed, sendGarbage(0, 4), sendGarbage(1, 38)),
		"fever-paused":   then(held, firstSeed, press(logic.Pause), wait(20)),
		"fever-both":     then(start(twoRensa, seedsOf(10)), intoFever(0, 1), nextSeed, wait(20)),
		"fever-counts":   then(start(twoRensa, seedsOf(10)), intoFever(0, 1), firstSeed, fire(0, 1), untilLink(12), wait(10)),
		"fever-cut-in":   then(start(twoRensa, seedsOf(12)), intoFever(0), firstSeed, fire(0), untilLink(12), wait(10)),
		"fever-over":     then(start(twoRensa, feversOf(3)), intoFever(0), untilPhase(0, puyo.LeavingFever), wait(12)),
		"fever-blocks":   then(start([]match.Game{match.Tetro, match.Puyo}, feversOf(5)), intoFever(1), untilSecondsLeft(1, 4)),
		"fever-three":    then(start(threeMixed, withHandicaps), lightLamps(4, 2), sendGarbage(1, 1264), intoFever(1), wait(36)),
		"fever-four":     then(start(fourRensa, matesApart), lightLamps(5, 1), sendGarbage(0, 72), intoFever(0, 2, 3), nextSeed, wait(12)),
		"fever-little":   then(party(match.Idle, twoRensa, underPreset("nonstop"), dealing("OL"), littleSeats), wait(150)),
		"fever-nonstop":  then(party(match.Idle, twoRensa, underPreset("nonstop")), wait(30)),
		"fever-nonstop4": then(party(feverPlayer, fourRensa, underPreset("nonstop")), wait(500), concede(2), wait(40)),
		"fever-replay":   then(watchNonstop, wait(200)),
		"fever-endless":  then(alone, nextSeed),
		"fever-alone":    then(alone, firstSeed, fire(0), untilLink(12), wait(10)),
	}
}

// pastShrinkingWords waits a few ticks if words are too small, as those of an effect are while they shrink away.
func pastShrinkingWords(s *scene) {
	tooSmall := func(fault string) bool { return strings.Contains(fault, "is under") }
	for waited := 0; waited < 24 && slices.ContainsFunc(faults(s), tooSmall); waited++ {
		s.wait(1)
	}
}

func TestNoTextOfFeverOverlapsOrIsCutOff(t *testing.T) {
	ways := feverScreens()
	for name, way := range ways {
		ways[name] = then(way, pastShrinkingWords)
	}
	checkScreens(t, ways)
}
