package modecoach_test

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/cause"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

func setupOf(mode match.Mode, game match.Game, players ...match.Who) *match.Setup {
	setup := &match.Setup{Mode: mode, FirstTo: 1}
	if mode != match.Solo {
		setup.Count = int32(len(players))
	}
	for seat, who := range players {
		setup.Seats[seat] = match.Seat{Who: who, Rules: game.DefaultRules(mode)}
	}
	return setup
}

// timedEvent is an event with the tick in which it happened.
type timedEvent struct {
	logic.Event
	tick int32
}

// played is a round that was played to its end, with its review.
type played struct {
	ended  *match.Round
	events []timedEvent
	sides  []review.Side
}

// playOut plays and reviews a round, and checks what must hold of any review.
func playOut(t *testing.T, setup *match.Setup, seed uint64) (p played) {
	t.Helper()
	runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
	recording := replay.NewRecording(seed)
	for !runner.Round.Over {
		var events logic.Events
		recording.Note(runner.Round, runner.Step(&events))
		for _, event := range events.List {
			p.events = append(p.events, timedEvent{event, runner.Round.Tick})
		}
	}
	p.ended, p.sides = runner.Round, review.Round(setup, recording)

	for seat, side := range p.sides {
		if won := p.ended.Result().Winners.Has(seat); (side.Cause == nil) != won {
			t.Fatalf("seed %d, seat %d: the cause is %+v", seed, seat, side.Cause)
		}
		if side.Cause != nil {
			wantWhole(t, side.Cause.Sentence, side.Cause.Tick, recording.Ticks)
		}
		for _, m := range side.Moments {
			wantWhole(t, m.Sentence, m.Tick, recording.Ticks)
		}
		if len(side.Moments) > finding.MostFaults+finding.MostPraise {
			t.Errorf("seed %d, seat %d has %d moments", seed, seat, len(side.Moments))
		}
	}
	return p
}

func wantWhole(t *testing.T, s finding.Sentence, tick, lastTick int32) {
	t.Helper()
	for _, language := range []text.Language{text.English, text.Japanese} {
		if said := s.Explain(language); strings.ContainsAny(said, "{}_") || tick <= 0 || tick > lastTick {
			t.Errorf("the review says %q of tick %d", said, tick)
		}
	}
}

// count counts the events of a kind that happened to a seat, which is counted from 1, or 0 for none.
func (p *played) count(kind logic.Kind, seat uint8) (count int32) {
	for _, event := range p.events {
		if event.Kind == kind && event.Seat == seat {
			count++
		}
	}
	return count
}

func wantSaid(t *testing.T, got, want finding.Sentence) {
	t.Helper()
	if got.Explain(text.English) != want.Explain(text.English) {
		t.Errorf("the review says %q, want %q", got.Explain(text.English), want.Explain(text.English))
	}
}

func TestAPartyNamesTheRivalsWhoKnockedASeatOut(t *testing.T) {
	setup := setupOf(match.Versus, match.Tetro, match.CPU(1), match.CPU(4), match.CPU(4), match.CPU(3))
	var gangs, attackers int
	for seed := range uint64(3) {
		p := playOut(t, setup, seed)
		for seat, side := range p.sides {
			sent := p.lastGarbage(seat)
			total, most := sent[0]+sent[1]+sent[2]+sent[3], slices.Max(sent[:])
			fiercest := int32(slices.Index(sent[:], most) + 1)
			if side.Cause != nil && side.Cause.Kind == cause.GangedUp {
				gangs++
				senders := int32(len(slices.DeleteFunc(sent[:], func(n int32) bool { return n == 0 })))
				wantSaid(t, side.Cause.Sentence, finding.Say(text.PartyLostToSeveral, senders, total, 15, fiercest, most))
			}
			if i := slices.IndexFunc(side.Moments, func(m finding.Moment) bool { return m.Kind.Name == "attacker" }); i >= 0 {
				attackers++
				want := finding.Say(text.PartyAttackedBy, fiercest, most, total, 15)
				if most == total {
					want = finding.Say(text.PartyAttackedByOne, fiercest, total, 15)
				}
				wantSaid(t, side.Moments[i].Sentence, want)
			}
		}
	}
	if gangs == 0 || attackers == 0 {
		t.Errorf("%d seats were ganged up on, and %d had one attacker", gangs, attackers)
	}
}

// lastGarbage adds up what each seat sent to one in the 15 seconds before it topped out.
func (p *played) lastGarbage(seat int) (sent [logic.MaxSeats]int32) {
	out := p.ended.Tick - p.ended.TicksOut(seat)
	for _, event := range p.events {
		if event.Kind == logic.EventSend && int(event.Other) == seat+1 && event.tick >= out-15*logic.TicksPerSecond {
			sent[event.Seat-1] += event.N
		}
	}
	return sent
}

func TestASeatWhoseTeamWinsIsGivenNoCause(t *testing.T) {
	setup := setupOf(match.Versus, match.Tetro, match.Random, match.CPU(4), match.CPU(1))
	setup.Seats[0].Team, setup.Seats[1].Team = match.Sun, match.Sun
	if p := playOut(t, setup, 1); !p.ended.IsOut(0) || p.sides[0].Cause != nil {
		t.Errorf("the cause is %+v", p.sides[0].Cause)
	}
}

func TestSwapNamesTheBoardThatLost(t *testing.T) {
	kinds := map[match.Game]cause.Kind{match.Puyo: cause.LostOnPuyo, match.Tetro: cause.LostOnTetro}
	lostOn := map[match.Game]bool{}
	for seed := range uint64(6) {
		p := playOut(t, setupOf(match.Versus, match.Swap, match.CPU(1), match.CPU(3)), seed)
		loser := match.OtherSeat(p.ended.Winner - 1)
		board := p.ended.FrontGame(loser)
		lostOn[board] = true
		if got := p.sides[loser].Cause.Kind; got != kinds[board] {
			t.Errorf("seed %d was lost on %s, and the cause is %s", seed, board, got)
		}
	}
	if len(lostOn) < len(kinds) {
		t.Errorf("rounds were lost only on %v", lostOn)
	}
}

func TestATeamThatDoesNoTaskIsToldSo(t *testing.T) {
	for _, game := range []match.Game{match.Puyo, match.Tetro} {
		setup := setupOf(match.Boss, game, match.Idle)
		setup.Boss = boss.Terms{Giant: logic.Keko, Difficulty: logic.Hard}
		p := playOut(t, setup, 1)
		made := p.count(logic.EventBossMove, 0)
		wantSaid(t, p.sides[0].Cause.Sentence, finding.Say(text.FightLostToTasks, made+p.count(logic.EventBossFoiled, 0), made))
	}
}

func TestAFightIsReviewedThroughItsBursts(t *testing.T) {
	setup := setupOf(match.Boss, match.Tetro, match.CPU(1), match.CPU(2))
	setup.Seats[1].Rules = match.Puyo.DefaultRules(match.Boss)
	setup.Boss = boss.Terms{Giant: logic.Horu, Difficulty: logic.Hard}
	p := playOut(t, setup, 1)

	var inBurst bool
	for _, event := range p.events {
		inBurst = event.Kind == logic.EventBurstStart || inBurst && event.Kind != logic.EventBurstHit
		dealtThen := func(m finding.Moment) bool { return m.Tick == event.tick && m.Seat+1 == int(event.Seat) }
		if inBurst && event.Kind == logic.EventSpawn && slices.ContainsFunc(p.sides[event.Seat-1].Moves, dealtThen) {
			t.Fatalf("the piece of tick %d belongs to a burst", event.tick)
		}
	}
	if p.ended.Fight().Bursts == 0 || len(p.sides[0].Moves) == 0 || len(p.sides[1].Moves) == 0 {
		t.Errorf("%d bursts, and %d and %d moves", p.ended.Fight().Bursts, len(p.sides[0].Moves), len(p.sides[1].Moves))
	}
}

func TestADiggerWhoStandsStillRunsOutOfAir(t *testing.T) {
	p := playOut(t, setupOf(match.Solo, match.Drill, match.Idle), 1)
	lives := p.count(logic.EventLifeLost, 1)
	wantSaid(t, p.sides[0].Cause.Sentence, finding.Say(text.DrillLostToAir, lives, 0, 0))
	if len(p.sides[0].Moments) != int(lives) {
		t.Errorf("%d moments for %d lives", len(p.sides[0].Moments), lives)
	}
}

func TestTheLoserOfARaceIsToldHowFarItCame(t *testing.T) {
	p := playOut(t, setupOf(match.Versus, match.Drill, match.CPU(2), match.CPU(5)), 1)
	wantSaid(t, p.sides[0].Cause.Sentence, finding.Say(text.DrillLostToPace, 2, p.ended.Status[0].Feat, 150))
}
