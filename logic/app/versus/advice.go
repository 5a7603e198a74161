package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// This file says what keeps a match from starting, and what the players should know before it does.

// obstacle is a reason why the cards make no match, with a button that removes it.
type obstacle struct {
	reason string
	label  string
	mend   func()
}

// addAdvice writes the line under the cards. If the match cannot start, the button that mends that replaces Start.
func (s *Screen) addAdvice(setup *match.Setup) {
	m := s.menu
	if found := s.findObstacle(setup); found != nil {
		start := &m.Items[view.StartItem]
		start.Label = found.label
		start.Look = menu.Pill
		start.Starts = false
		start.Warning = true
		start.Choose = func() {
			found.mend()
			s.remember()
		}
		s.sayEverywhere(found.reason)
		return
	}

	sides := s.sides()
	m.Note = s.Seats.ShareNote(sides[:len(s.cards)])
	if s.mode.together && m.Note == "" {
		m.Note = s.teamHint(setup)
	}
	if unclaimed := s.unclaimedCard(); unclaimed >= 0 {
		m.Note = s.Shell.Say(text.KeysUntouched, s.name(unclaimed), s.Seats.Prompt(cpuInsteadAction).Keys)
	}
	if lone := outnumbered(setup); lone >= 0 {
		s.lineup().Cards[lone].NeedsHelp = true
		m.Note = s.Shell.Say(text.Outnumbered, s.name(lone), text.Number(len(s.cards)-1))
	}
	if slow, anyChoosing := s.stillChoosing().First(); anyChoosing && s.anyReady() {
		m.Note = s.Shell.Say(text.WaitingFor, s.name(s.cardAt(slow)))
	}
}

// sayEverywhere puts words in the line under the cards, wherever the cursors are.
func (s *Screen) sayEverywhere(words string) {
	for i := range s.menu.Items {
		s.menu.Items[i].Note = words
	}
}

// tell answers a press in the line under the cards, for a few seconds. A notice would cover the Start button.
func (s *Screen) tell(phrase *text.Phrase, words ...string) {
	s.told = s.Shell.Say(phrase, words...)
	s.toldTicks = 4 * logic.TicksPerSecond
}

func (s *Screen) anyReady() bool {
	return slices.ContainsFunc(s.cards, func(c card) bool { return s.hands[c.seat].ready })
}

// findObstacle returns the first reason why the match cannot start, or nil.
func (s *Screen) findObstacle(setup *match.Setup) *obstacle {
	say := s.Shell.Say
	if len(s.cards) < match.MinVersusSeats && !s.mode.together {
		return &obstacle{say(text.NeedsRival), say(text.AddCPU), s.addCPU}
	}

	if sharing := s.sharing(); !sharing.Enough {
		sides := s.sides()
		lacking := len(s.cards) - 1
		for lacking > 0 && !sharing.Grips[lacking].Lacking() {
			lacking--
		}
		return &obstacle{s.Seats.ShareNote(sides[:len(s.cards)]), say(text.SitOut), func() { s.remove(lacking) }}
	}

	games := s.games()
	if game, clashes := widgets.Clash(games); clashes {
		words := text.Together[game.String()]
		return &obstacle{say(words.OnCards), say(words.AllPlay), func() { s.giveAll(game) }}
	}
	if s.Fever && !slices.Contains(games, match.Puyo) {
		return &obstacle{say(text.NobodysFever), say(text.AllFever), func() { s.giveAll(match.Puyo) }}
	}

	if setup.Mates(0).Count() == len(s.cards) && !s.mode.together {
		return &obstacle{say(text.OneTeam), say(text.SplitTeams), func() { s.setTeams(s.halves()) }}
	}
	return nil
}

// outnumbered returns the card of a person who faces one team of all the others with no more help than any of them,
// or -1. A race has no attacks, so nobody is outnumbered there.
func outnumbered(setup *match.Setup) int {
	for lone, seat := range setup.Playing() {
		other := (lone + 1) % setup.Boards()
		facesAll := setup.Mates(lone).Count() == 1 && setup.Mates(other).Count() == setup.Boards()-1
		if setup.IsDuel() || !facesAll || seat.Who != match.Human || seat.Rules.Game.Info().Races {
			continue
		}
		hasLessHelp := func(rival match.Seat) bool { return rival.Dial.Help() < seat.Dial.Help() }
		if !slices.ContainsFunc(setup.Playing(), hasLessHelp) {
			return lone
		}
	}
	return -1
}
