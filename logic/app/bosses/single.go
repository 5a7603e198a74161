package bosses

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/text"
)

// singleFight is the stakes of a fight against one giant who was chosen on the Screen. A win leads on to the next giant.
type singleFight struct {
	play.Fight
	screen *Screen
}

// Results implements play.Stakes.
func (f *singleFight) Results(m *play.Match, page *shell.MenuScene) *text.Phrase {
	s := f.screen
	giant := m.Setup.Boss.Giant
	leadsOn := f.Won() && giant < logic.Gekka
	if leadsOn {
		next := page.Button(text.NextGiant, func() {
			s.sh.Dismiss(m)
			s.fight(giant + 1)
		})
		next.Note = s.sh.Say(text.NextGiantNote, s.sh.Say(text.Characters[giant+1]))
	}
	f.Fight.Results(m, page)

	page.OnBack = func() {
		s.team.awaitRest(s.team.seats.LastUsed())
		s.sh.Dismiss(m)
	}
	return text.OtherGiants
}
