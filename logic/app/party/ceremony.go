package party

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// ceremonyPage ends an evening: it shows the champions with the trophy, and everybody's rank.
func (s *Screen) ceremonyPage(m *shell.MenuScene, state *turns.State) {
	champions := state.Champions()
	ceremony := &view.Ceremony{Title: s.Shell.Say(text.JointChampions)}
	for _, number := range champions {
		ceremony.Champions = append(ceremony.Champions, s.entrant(number))
	}

	lone := turns.Nobody
	if len(champions) == 1 {
		lone = champions[0]
		ceremony.Title = s.Shell.Say(text.Champion)
		ceremony.Name = s.name(lone)
		m.Note = s.trophyNote(lone)
	}
	for _, number := range state.Ranked() {
		if number != lone {
			ranked := view.RankedEntrant{Entrant: s.entrant(number), Rank: state.Rank(number)}
			ranked.Score = s.score(state, number)
			ceremony.Others = append(ceremony.Others, ranked)
		}
	}
	view.EveningOf(&m.Menu).Ceremony = ceremony
	m.Stage = logic.Festival

	m.Button(text.NewEvening, s.askRestart)
	s.addUndo(m)
	m.BackButton()
	placeButtons(m)
}

// trophyNote counts the trophies of a champion who is a saved person.
func (s *Screen) trophyNote(number int) string {
	person := s.roster.Person(s.side(number).Person)
	if person == nil || len(person.Trophies) == 0 {
		return ""
	}
	return s.Shell.Say(text.TrophyCount, person.Name, text.Number(len(person.Trophies)))
}

// score puts an entrant's wins or points into words. A knockout has neither.
func (s *Screen) score(state *turns.State, number int) string {
	count := text.Number(state.Score(number))
	switch {
	case state.Format == turns.Knockout:
		return ""
	case state.ByPoints():
		return s.Shell.Say(text.EveningPoints, count)
	}
	return s.Shell.Say(text.EveningWins, count)
}

// cheer lets the champion's character be heard as the ceremony comes into view.
func (s *Screen) cheer(m *shell.MenuScene) {
	ceremony := view.EveningOf(&m.Menu).Ceremony
	if ceremony != nil && !s.cheered && len(ceremony.Champions) > 0 {
		s.Shell.Greet(0, ceremony.Champions[0].Character)
	}
	s.cheered = ceremony != nil
}
