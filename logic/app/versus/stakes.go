package versus

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
)

// challenge is the stakes of a match from the versus set-up. The players' handicap dials follow the
// result, and after a duel somebody else may take the loser's seat.
type challenge struct {
	play.Friendly
	versus *Screen
}

// MatchOver implements play.Stakes.
func (challenge) MatchOver(p *play.Match) {
	if p.Setup.People() == 0 {
		return
	}
	if result, entered := p.EnterResult(); entered {
		p.FollowResult(result.ID)
		p.Seats.Roster.Save()
	}
}

// PrepareRematch implements play.Stakes.
func (challenge) PrepareRematch(p *play.Match) bool {
	p.RenewDials()
	return true
}

// Results implements play.Stakes.
func (c challenge) Results(p *play.Match, m *shell.MenuScene) *text.Phrase {
	exit := c.Friendly.Results(p, m)
	if p.Setup.IsDuel() {
		m.Button(text.NextChallenger, func() { c.askWhoIsNext(p) })
		m.Actions = append(m.Actions, shell.Action{Label: text.NextChallenger, Buttons: logic.Next})
	}
	return exit
}

// ResultsShortcut implements play.Stakes.
func (c challenge) ResultsShortcut(p *play.Match, in *input.Tick) bool {
	if !p.Setup.IsDuel() || !in.Pressed(logic.Next) {
		return false
	}
	c.askWhoIsNext(p)
	return true
}

// askWhoIsNext gives the card of a duel's loser to another player, and starts their match.
func (c challenge) askWhoIsNext(p *play.Match) {
	s := c.versus
	_, loser := p.WinnerAndLoser()
	hasPlayed := func(id people.ID) bool { return id == p.Sides[0].Person || id == p.Sides[1].Person }
	choice := widgets.PlayerChoice{Title: text.NextChallenger, CPUs: true, Busy: hasPlayed}

	widgets.ChoosePlayer(s.Seats, choice, func(next people.Player) {
		seat := s.cards[loser].seat
		switch {
		case next.Who == match.Human:
			s.cards[loser] = card{who: match.Human, seat: seat}
			s.Seats.Roster.Challenge(seat, next.Person)
		case s.cards[loser].isPerson():
			s.cards[loser] = s.cpuCard(next.Who, seat)
		default:
			s.cards[loser].who = next.Who
		}
		s.followPlayers()
		s.followGame(seat, s.cards[match.OtherSeat(loser)].seat)

		// A pad that joined during the match gets no card, so that the next match is a duel too.
		s.pads = s.padsNow()
		s.remember()
		s.Shell.Dismiss(p)
		s.start()
	})
}
