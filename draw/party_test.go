package draw

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

// These are the games of some matches of three and four.
var (
	fourRensa  = []match.Game{match.Puyo, match.Puyo, match.Puyo, match.Puyo}
	fourBlocks = []match.Game{match.Tetro, match.Tetro, match.Tetro, match.Tetro}
	fourMixed  = []match.Game{match.Tetro, match.Puyo, match.Puyo, match.Tetro}
	threeMixed = []match.Game{match.Tetro, match.Puyo, match.Puyo}
	fourDrill  = []match.Game{match.Drill, match.Drill, match.Drill, match.Drill}
)

// A partyChange alters the set-up of a match of three or four.
type partyChange func(*match.Setup)

func inTeams(teams ...match.Team) partyChange {
	return func(setup *match.Setup) {
		for seat, team := range teams {
			setup.Seats[seat].Team = team
		}
	}
}

var (
	twoAgainstTwo   = inTeams(match.Sun, match.Sun, match.Bolt, match.Bolt)
	matesApart      = inTeams(match.Bolt, match.Sun, match.Bolt, match.Sun)
	oneAgainstThree = inTeams(match.Sun, match.Bolt, match.Sun, match.Sun)
)

func toWins(wins int32) partyChange { return func(setup *match.Setup) { setup.FirstTo = wins } }

// withHandicaps has both ends of the dial, a number of colours, and two seats with one character.
func withHandicaps(setup *match.Setup) {
	setup.Seats[0].Dial = match.LeastHelp
	setup.Seats[1].Dial = match.MostHelp
	setup.Seats[1].Rules.Puyo.Colours = 3
	setup.Seats[1].Character = logic.DefaultCast[0]
	setup.Seats[setup.Boards()-1].Dial = match.Little
}

// partySetup returns a set-up with a seat for each game.
func (s *scene) partySetup(who match.Who, games []match.Game, changes ...partyChange) match.Setup {
	setup := s.setup(match.Versus, who, games...)
	for _, change := range changes {
		change(&setup)
	}
	return setup
}

// nameSeats gives the seats the widest names that there can be.
func nameSeats(setup *match.Setup) {
	names := [...]string{"Maximilienne", strings.Repeat("W", 12), "じゅげむじゅげむごこうの", "Emi"}
	for seat := range setup.Boards() {
		setup.Seats[seat].Name = names[seat]
	}
}

// party starts a match whose seats have long names.
func party(who match.Who, games []match.Game, changes ...partyChange) func(*scene) {
	return func(s *scene) {
		s.app.Play(s.partySetup(who, games, changes...), 1, nil)
		nameSeats(s.app.Arena().Setup)
		s.app.Invalidate()
	}
}

// concede has seats give up, a few ticks apart.
func concede(seats ...int) func(*scene) {
	return func(s *scene) {
		for _, seat := range seats {
			s.app.Arena().Round.Concede(seat, nil)
			s.wait(5)
		}
	}
}

// fire sets the long chain off on some boards of Rensa.
func fire(seats ...int) func(*scene) {
	return func(s *scene) {
		for _, seat := range seats {
			board, _ := s.app.Arena().Round.Board[seat].(*puyo.Board)
			board.SetField(s.field(longChain...))
			board.Fire(1)
		}
	}
}

func untilOver(s *scene) {
	for !s.app.Arena().Round.Over {
		s.wait(1)
	}
}

// watchParty records a round of 2 v 2, and opens its replay.
func watchParty(s *scene) {
	var recorded replay.Replay
	s.app.Play(s.partySetup(match.Random, fourMixed, twoAgainstTwo, toWins(2)), 1, &recorded)
	untilOver(s)
	nameSeats(&recorded.Setup)
	s.app.Watch(&recorded)
}

func lateInTheRound(setup *match.Setup) {
	for seat := range setup.Seats {
		setup.Seats[seat].Rules.Puyo = puyo.Tsu()
		setup.Seats[seat].Rules.Puyo.MarginSeconds = 10
	}
}

// withEveryButton has the rules of Blocks with the longest list of controls.
func withEveryButton(setup *match.Setup) {
	for seat := range setup.Seats {
		setup.Seats[seat].Rules.Tetro.HalfTurn = true
	}
}

func firstIsAPerson(setup *match.Setup) { setup.Seats[0].Who = match.Human }

func atMatchPoint(s *scene) {
	tally := &s.app.Arena().Tally
	for seat := range tally.Seats {
		tally.Seats[seat].Wins = s.app.Arena().Setup.FirstTo - 1
	}
}

// duel starts a match of two with handicaps.
func duel(who match.Who, games ...match.Game) func(*scene) {
	return func(s *scene) { s.app.Play(s.partySetup(who, games, withHandicaps), 1, nil) }
}

func partyScreens() map[string]func(*scene) {
	cpu := match.CPU(2)
	twoPads := then(padsJoin(2, logic.Confirm), wait(300))
	fourPads := then(padsJoin(4, logic.Confirm), wait(300))
	teams := then(party(cpu, fourMixed, twoAgainstTwo, withHandicaps, toWins(3)), wait(900))
	return map[string]func(*scene){
		"party-countdown":   then(fourPads, party(match.Human, fourMixed, withHandicaps, toWins(2)), wait(30)),
		"party-match-point": then(twoPads, party(match.Human, fourBlocks, withEveryButton, toWins(3)), atMatchPoint, wait(30)),
		"party-margin":      then(party(cpu, fourRensa, withHandicaps, lateInTheRound), wait(780)),
		"party-skip":        then(party(cpu, fourMixed, firstIsAPerson), wait(600), concede(0), wait(120)),
		"party-replay":      then(watchParty, wait(500)),
		"party-replay-won":  then(watchParty, untilOver, wait(60)),
		"party-teams":       teams,
		"party-three":       then(party(cpu, threeMixed, withHandicaps, toWins(12)), wait(900)),
		"party-out":         then(party(cpu, fourMixed, toWins(3)), wait(900), concede(0, 2), wait(60)),
		"party-mate-out":    then(party(cpu, fourMixed, matesApart, toWins(9)), wait(900), concede(1), wait(60)),
		"party-won":         then(party(match.Random, fourMixed, toWins(2)), untilOver, wait(60)),
		"party-team-won":    then(party(match.Random, fourMixed, oneAgainstThree), untilOver, wait(60)),
		"party-drawn":       then(party(match.Idle, fourRensa[:3]), untilOver, wait(60)),
		"party-chain":       then(party(match.Idle, fourRensa), wait(130), fire(1), wait(400)),
		"party-chains":      then(party(match.Idle, fourRensa, twoAgainstTwo), wait(130), fire(0), wait(110), fire(3), wait(290)),
		"party-paused":      then(teams, press(logic.Pause), wait(20)),
		"party-race":        then(party(match.CPU(4), fourDrill, withHandicaps, matesApart), wait(900)),
		"party-race-of-3":   then(twoPads, party(match.Human, fourDrill[:3], withHandicaps), wait(30)),
		"party-race-won":    then(party(match.CPU(4), fourDrill, withHandicaps), untilOver, wait(60)),
		"duel-handicaps":    then(duel(cpu, match.Tetro, match.Puyo), wait(600)),
		"duel-race-dials":   then(duel(match.Human, match.Drill, match.Drill), wait(30)),
	}
}

func TestNoTextOfAPartyOverlapsOrIsCutOff(t *testing.T) { checkScreens(t, partyScreens()) }
