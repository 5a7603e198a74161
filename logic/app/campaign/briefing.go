package campaign

import (
	"rensa/logic/adventure"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// briefing teaches a way to play that the heroes did not choose, and so may never have seen.
type briefing struct {
	subject view.Subject
	points  []*text.Phrase
}

// briefings has the twists that need more than their line.
var briefings = map[adventure.Twist]briefing{
	adventure.Fever:      {view.AboutFever, text.FeverPoints},
	adventure.RivalFever: {view.AboutFever, text.RivalFeverPoints},
	adventure.DrillRace:  {view.AboutDrill, text.DrillPoints},
	adventure.OtherDrill: {view.AboutDrill, text.DrillPoints},
	adventure.Swap:       {view.AboutSwap, text.SwapPoints},
}

var giantBriefing = briefing{view.AboutGiant, text.GiantPoints}

// brief shows a briefing with each hero's controls, and then starts the match.
func (e *encounter) brief(title *text.Phrase, b briefing) {
	sh := e.roadMap.Shell
	m := sh.OpenMenu(title, func(m *shell.MenuScene) {
		shown := &view.Briefing{Subject: b.subject, Rival: e.meeting.Rival()}
		for _, point := range b.points {
			shown.Points = append(shown.Points, sh.Say(point))
		}
		m.Shape = menu.Adventure
		m.Stage = e.meeting.Stage()
		m.Content = shown
		m.Cards = e.controlCards()

		m.Button(text.Fight, m.Closing(e.start))
		m.BackButton()
		m.PillRow(2, 260)
		m.Items[0].Look = menu.MainPill
	})
	m.Hook = ignoreLateMoves(m)
}

// controlCards returns a card for each hero, with the controls of the device that they will play with.
func (e *encounter) controlCards() (cards []menu.Card) {
	seats := e.roadMap.seats
	sharing := seats.Share(e.heroes)
	for board, figure := range e.figures {
		slot := seats.GripSlot(sharing.Grips[board])
		if len(e.heroes) == 1 || slot < 0 {
			slot = seats.SlotIn(&match.Setup{Mode: match.Solo}, 0)
		}
		card := seats.Card(e.heroes[board].Seat, slot, &e.setup.Seats[board].Rules)
		card.Seat = board
		card.Outfit = figure.Outfit
		cards = append(cards, card)
	}
	return cards
}
