package app

import (
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// standIn is who has the other board after a take-over. Idle stands for the recording.
type standIn struct {
	who    match.Who
	shadow bool
}

// standIns lists them, the usual one first. In a race, the recorded keys cannot go wrong.
func standIns(setup *match.Setup) (list []standIn) {
	if setup.Mode == match.Versus && !setup.Seats[0].Rules.Game.Info().Races {
		list = append(list, standIn{match.Idle, true})
	}
	for _, who := range append([]match.Who{match.Idle, match.Human}, cpuLevels...) {
		list = append(list, standIn{who: who})
	}
	return list
}

func (sh *shell) standInName(s standIn) string {
	switch {
	case s.shadow:
		return sh.say(text.SameAttacks)
	case s.who == match.Idle:
		return sh.say(text.SameKeys)
	}
	return sh.whoName(s.who)
}

// takeOver makes a game in which a person has a seat of a recorded round, from where the arena stands.
func takeOver(newPlay func(match.Setup) *play, r *roster, from *Arena, recording *replay.Recording, seat int, rival standIn) *play {
	setup := *from.Setup
	setup.FirstTo, setup.Seats[seat].Who, setup.Seats[1-seat].Who = 1, match.Human, rival.who
	for i := range setup.Playing() {
		switch s := &setup.Seats[i]; s.Who {
		case match.Human:
			s.Name = r.name(r.sides(&setup)[i])
		case match.Idle:
			s.Name = from.Names[i]
		default:
			s.Name = ""
		}
	}
	p := newPlay(setup)
	p.fork = &fork{from.Round.Clone(), recording, rival.shadow}
	return p
}
