package replays

import (
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// standIn is who plays the other boards when a person plays on from a point of a replay.
type standIn struct {
	who         match.Who
	sameAttacks bool // the recorded attacks are sent, in place of pressing the recorded keys
}

// standIns lists who may play the other boards when a person plays on from a replay, the usual choice first. A race has
// no attacks to repeat, and only a duel can be played on by two people.
func standIns(setup *match.Setup) (list []standIn) {
	if setup.Mode == match.Versus && !setup.Seats[0].Rules.Game.Info().Races {
		list = append(list, standIn{who: match.Recorded, sameAttacks: true})
	}
	list = append(list, standIn{who: match.Recorded})
	if setup.IsDuel() {
		list = append(list, standIn{who: match.Human})
	}
	for _, who := range shell.CPULevels {
		list = append(list, standIn{who: who})
	}
	return list
}

func usualStandIn(setup *match.Setup) standIn { return standIns(setup)[0] }

func standInName(sh *shell.Shell, setup *match.Setup, s standIn) string {
	sameAttacks := text.TheirAttacks
	sameKeys := text.TheirKeys
	if setup.IsDuel() {
		sameAttacks = text.SameAttacks
		sameKeys = text.SameKeys
	}

	switch {
	case s.sameAttacks:
		return sh.Say(sameAttacks)
	case s.who == match.Recorded:
		return sh.Say(sameKeys)
	}
	return sh.WhoName(s.who)
}

// takeover describes a match in which a person plays on in a seat of a recorded round.
type takeover struct {
	from      *view.Arena // the replay's boards, as they stand where play is to begin
	recording *replay.Recording
	seat      int
	others    standIn
	countIn   bool // each try begins with a countdown
}

// begin makes the match, which the caller then opens.
func (t takeover) begin(newMatch play.Maker, roster *seating.Roster) *play.Match {
	setup := *t.from.Setup
	setup.FirstTo = 1
	for seat := range setup.Boards() {
		setup.Seats[seat].Who = t.others.who
	}
	setup.Seats[t.seat].Who = match.Human

	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		switch seat.Who {
		case match.Human:
			seat.Name = roster.SideName(roster.Sides(&setup)[i])
		case match.Recorded:
			seat.Name = t.from.Names[i]
		default:
			seat.Name = ""
		}
	}

	return newMatch(setup, &play.TakenOver{
		From:        t.from.Round.Clone(),
		Recording:   t.recording,
		SameAttacks: t.others.sameAttacks,
		CountIn:     t.countIn,
	})
}

// Retry lets a person play on in a seat from where a replay's boards stand, after a countdown and against the attacks
// that came then. The advice may show a better move.
func (s *Screens) Retry(from *view.Arena, recording *replay.Recording, seat int, advice *finding.Moment) {
	how := takeover{from: from, recording: recording, seat: seat, others: usualStandIn(from.Setup), countIn: true}
	p := how.begin(s.newMatch, s.seats.Roster)
	p.Mode = &view.Retry{Moment: advice}
	p.Open()
}
