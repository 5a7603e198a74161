package adventure

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// Company is who comes to a meeting, with the rules that each would play by if it had no twist.
type Company struct {
	// Heroes has the hero's seat, and then that of the mate if there is one.
	Heroes []match.Seat
	Rival  match.Rules
}

func (c *Company) hasMate() bool { return len(c.Heroes) > 1 }

// Setup is the match of the meeting, which is one round. The heroes have the first seats. A mate is matched by a double
// of the rival.
func (m Meeting) Setup(company Company) match.Setup {
	seats := append([]match.Seat{}, company.Heroes...)
	rival := match.Seat{Rules: company.Rival, Who: m.who(company.hasMate()), Dial: m.dial()}
	seats = append(seats, rival)
	if company.hasMate() || m.Twist() == Double {
		seats = append(seats, rival)
	}

	setup := match.Setup{Count: int32(len(seats)), FirstTo: 1, Stage: m.Stage()}
	for i, seat := range seats {
		if m.Twist() == Swap {
			// All seats of Swap share one set of rules.
			seat.Rules = company.Heroes[0].Rules
		}
		seat.Rules = m.twisted(seat.Rules)
		seat.GarbageRows = m.washedRows(seat.Rules.Game)
		isHero := i < len(company.Heroes)
		if m.lightsLamps(isHero) && seat.Rules.FeverMode() == puyo.GaugeFever {
			fever := &seat.Rules.Puyo.Fever
			fever.StartLamps = max(fever.Lamps-darkLamps[m.Difficulty], fever.StartLamps)
		}
		if !setup.IsDuel() {
			seat.Team = teamOf(isHero)
		}
		setup.Seats[i] = seat
	}
	return setup
}

// lightsLamps reports whether a hero's gauge, or else a rival's, begins partly lit, so that even a short round has a
// fever. On easy a rival's does not, unless the hero has no gauge.
func (m Meeting) lightsLamps(hero bool) bool {
	if m.Twist() == Fever {
		return hero || m.Difficulty != logic.Easy
	}
	return m.Twist() == RivalFever
}

func teamOf(hero bool) match.Team {
	if hero {
		return match.Sun
	}
	return match.Bolt
}

// Fight is the boss fight with which the last meeting ends. A hero whose rules have no place in it plays by usual ones.
func (m Meeting) Fight(company Company) match.Setup {
	setup := match.Setup{
		Mode:    match.Boss,
		Count:   int32(len(company.Heroes)),
		FirstTo: 1,
		Stage:   m.Stage(),
		Boss:    boss.Terms{Giant: m.Rival(), Difficulty: m.Difficulty},
	}
	for i, seat := range company.Heroes {
		if seat.Rules.CanFight() != nil {
			seat.Rules = nearestFighter(seat.Rules.Game).DefaultRules(match.Versus)
		}
		setup.Seats[i] = seat
	}
	return setup
}

// nearestFighter returns a game if a boss can be fought with it, and otherwise Rensa.
func nearestFighter(game match.Game) match.Game {
	if game.Info().Fights {
		return game
	}
	return match.Puyo
}
