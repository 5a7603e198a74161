package draw

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

// teams has the games of a team of each size, and of some that play only one game.
var teams = map[string][]match.Game{
	"1": {match.Puyo}, "1-blocks": {match.Tetro}, "2": {match.Puyo, match.Tetro}, "3": threeMixed, "4": fourMixed,
	"4-rensa": fourRensa,
}

// fightSetup returns a fight on normal against a giant, with a seat for each game.
func (s *scene) fightSetup(giant logic.Character, who match.Who, games []match.Game, changes ...partyChange) match.Setup {
	setup := s.setup(match.Boss, who, games...)
	setup.Count = int32(len(games))
	setup.Boss = boss.Terms{Giant: giant, Difficulty: logic.Normal}
	for _, change := range changes {
		change(&setup)
	}
	return setup
}

// lastIsLittle makes the last seat little, and gives the first a harder dial.
func lastIsLittle(setup *match.Setup) {
	setup.Seats[0].Dial = match.LeastHelp
	setup.Seats[setup.Boards()-1].Dial = match.Little
}

// fightWith starts a fight whose seats have long names.
func fightWith(giant logic.Character, who match.Who, games []match.Game, changes ...partyChange) func(*scene) {
	return func(s *scene) {
		s.app.Play(s.fightSetup(giant, who, games, changes...), 1, nil)
		nameSeats(s.app.Arena().Setup)
		s.app.Invalidate()
	}
}

// fight is the state of the scene's fight, which the tests change to bring about what they look at.
func (s *scene) fight() *boss.State { return s.app.Arena().Round.Fight() }

func (s *scene) allSeats() logic.SeatSet { return logic.FirstSeats(s.app.Arena().Round.Boards()) }

// warnOf shows a move that is made after some ticks. The seats that are not little are its targets, and get a task.
func warnOf(move boss.Move, kind boss.TaskKind, ticks int32) func(*scene) {
	return func(s *scene) {
		grown := s.allSeats()
		for seat := range grown.All() {
			if s.fight().Seats[seat].Little {
				grown = grown.Without(seat)
			}
		}
		task := boss.Task{Kind: kind, Colour: uint8(puyo.Red), Puyos: 12, Lines: 4, Pieces: 7}
		s.fight().Warning = boss.Warning{Move: move, TicksLeft: ticks, Ticks: ticks, Targets: grown, Task: task, Asked: grown}
	}
}

// makeMove has the giant make a move at once.
func makeMove(move boss.Move) func(*scene) { return then(warnOf(move, boss.Place, 2), wait(2)) }

// doTask notes that some seats have done the task.
func doTask(seats logic.SeatSet) func(*scene) {
	return func(s *scene) {
		warning := &s.fight().Warning
		warning.Done |= seats & s.allSeats()
		warning.Targets &^= seats
	}
}

// untilFightPhase plays until the fight is in a phase.
func untilFightPhase(phase boss.Phase) func(*scene) {
	return func(s *scene) {
		for ticks := 0; s.fight().Phase != phase; ticks++ {
			if ticks > 2*boss.BurstTicks {
				s.tb.Fatalf("the fight stays in phase %d, and never comes to %d", s.fight().Phase, phase)
			}
			s.wait(1)
		}
	}
}

func beginBurst(s *scene) {
	s.fight().Gauge = s.fight().FullGauge
	untilFightPhase(boss.Opening)(s)
}

// setHealth leaves the giant a share of its health, and at least 1.
func setHealth(percent int32) func(*scene) {
	return func(s *scene) { s.fight().Health = max(s.fight().FullHealth*percent/100, 1) }
}

// topOut buries a seat until its board is full.
func topOut(seat int) func(*scene) {
	return func(s *scene) {
		round := s.app.Arena().Round
		for !round.IsOut(seat) && !round.Over {
			round.SetTray(seat, logic.Tray{Due: 200})
			s.wait(1)
		}
	}
}

func lastHeart(s *scene) { s.fight().Hearts = 1 }

// watchFight records a fight that is lost, and opens its replay.
func watchFight(s *scene) {
	var recorded replay.Replay
	s.app.Play(s.fightSetup(logic.Horu, match.Random, threeMixed), 1, &recorded)
	untilOver(s)
	s.app.Watch(&recorded)
}

func fightScreens() map[string]func(*scene) {
	const underWay = 300
	cpu := match.CPU(2)
	screens := map[string]func(*scene){"fight-replay": then(watchFight, wait(underWay))}
	for name, games := range teams {
		begun := then(fightWith(logic.Gekka, cpu, games), wait(underWay))
		screens["fight-countdown-"+name] = then(padsJoin(len(games), logic.Confirm), wait(300),
			fightWith(logic.Hibana, match.Human, games, lastIsLittle), wait(30))
		screens["fight-warning-"+name] = then(begun, warnOf(boss.MoonRocks, boss.PopColour, 240), doTask(2), wait(30))
	}

	// Four seats have the least room, so they are shown everything.
	four := then(fightWith(logic.Pachi, match.Idle, fourMixed, lastIsLittle), wait(underWay))
	for move := boss.Shower; move < boss.MoveCount; move++ {
		kind := boss.PopColour + boss.TaskKind(move)%(boss.TaskKindCount-1)
		screens[fmt.Sprint("fight-move-warned-", move)] = then(four, warnOf(move, kind, 240), wait(30))
		screens[fmt.Sprint("fight-move-made-", move)] = then(four, makeMove(move), wait(50))
	}
	for giant := logic.Mofu; giant <= logic.Gekka; giant++ {
		screens[fmt.Sprint("fight-rage-", giant)] = then(fightWith(giant, match.Idle, fourRensa), wait(underWay), setHealth(40), wait(30))
	}
	burst := then(fightWith(logic.Keko, cpu, fourMixed), wait(underWay), beginBurst)
	screens["fight-stopped"] = then(four, warnOf(boss.PopQuiz, boss.Chain, 240), doTask(logic.FirstSeats(4)), wait(30))
	screens["fight-burst-opening"] = then(burst, wait(30))
	screens["fight-burst"] = then(burst, wait(400))
	screens["fight-burst-strike"] = then(burst, untilFightPhase(boss.Striking), wait(80))
	screens["fight-top-out"] = then(four, topOut(1), wait(30))
	screens["fight-lost"] = then(four, lastHeart, topOut(1), wait(40))
	screens["fight-won"] = then(burst, setHealth(0), untilFightPhase(boss.Won), wait(40))
	screens["fight-paused"] = then(fightWith(logic.Kaku, match.Human, threeMixed), wait(underWay), press(logic.Pause), wait(20))
	return screens
}

func TestNoTextOfAFightOverlapsOrIsCutOff(t *testing.T) { checkScreens(t, fightScreens()) }
