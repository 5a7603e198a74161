// Package records is the screens about saved people: their list, each one's shelf, their records and their progress.
// Start with OpenPeople, and then OpenShelf.
package records

import (
	"rensa/logic/adventure"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/app/view"
	"rensa/logic/app/wardrobe"
	"rensa/logic/app/widgets"
	"rensa/logic/appearance"
	"rensa/logic/cause"
	"rensa/logic/dojo"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// OpenPeople lists everybody who is saved, and the guests.
func OpenPeople(sh *shell.Shell, seats *seating.Seats, openShelf func(people.ID)) {
	sh.OpenMenu(text.People, func(m *shell.MenuScene) {
		m.Note = sh.Say(text.PeopleNote)
		widgets.AddPeople(m, seats, widgets.PlayerChoice{}, openShelf)
		guests := m.Button(text.Guest, func() { openShelf(people.Guest) })
		guests.Note = sh.Say(text.GuestShelfNote)
		m.BackButton()
	})
}

// Links lead from a person's pages to their best replays, and to practice against their commonest cause of a loss.
type Links struct {
	Storage     system.ReplayStorage
	Watch       func(*replay.Replay)
	PracticeFor func(kind cause.Kind, game match.Game, sofaSeat int) (title string)
	Practise    func(kind cause.Kind, game match.Game, sofaSeat int)
}

// OpenShelf shows all that a person has won, or the guests together.
func OpenShelf(seats *seating.Seats, id people.ID, links Links) {
	page := &personPage{seats: seats, id: id, links: links}
	if recent := seats.Roster.Records(id).Recent; len(recent) > 0 {
		page.shown = recent[len(recent)-1].Discipline()
	}
	seats.Shell.OpenMenu(nil, page.fillShelf)
	wardrobe.Celebrate(seats.Roster, seats.Roster.SideOf(id))
}

func (p *personPage) fillShelf(m *shell.MenuScene) {
	roster := p.seats.Roster
	side := roster.SideOf(p.id)
	shelf := p.describeShelf(side)
	m.Shape = menu.Sheet
	m.Wallpaper = appearance.BlueWallpaper
	m.Content = shelf
	m.Title = shelf.Name

	m.Button(text.Wardrobe, func() { wardrobe.Open(roster, side) })
	if person := roster.Person(p.id); person != nil {
		records := m.Button(text.Records, func() { m.Shell.OpenMenu(nil, p.fillRecords) })
		records.Note = latestTrophy(m.Shell, person.Trophies)
		m.Note = records.Note
		p.addCommonestCause(m, person.Losses)
		m.Button(text.Edit, func() { p.edit(m.Shell) })
		m.Button(text.Delete, func() { p.askDelete(m, person.Name) })
	} else {
		m.Button(text.Progress, func() { OpenProgress(roster, p.id, p.shown.Game) })
		m.Note = m.Shell.Say(text.GuestShelfNote)
	}
	m.BackButton()
	const widestButton, rowWidth = 220, 1120
	m.PillRow(len(m.Items), min(widestButton, rowWidth/int32(len(m.Items))))
}

// addCommonestCause says what the most of somebody's latest rounds were lost to, and adds a button to practise it.
func (p *personPage) addCommonestCause(m *shell.MenuScene, losses people.Losses) {
	sh := m.Shell
	kind, rounds := losses.Commonest()
	if kind == cause.None {
		return
	}
	m.Note = sh.Say(text.CommonestCause, sh.Say(text.CauseName(kind)), text.Number(rounds), text.Number(len(losses)))

	roster := p.seats.Roster
	pupil, onSofa := roster.SofaSeatOf(p.id)
	if !onSofa {
		pupil = roster.SoloSeat()
	}
	game := p.gameLostBy(kind)
	title := p.links.PracticeFor(kind, game, pupil)
	if title == "" {
		return
	}
	if !onSofa {
		title = sh.Say(text.PractiseAs, title, roster.PlayerName(people.Player{Person: roster.Soloist()}))
	}
	practise := m.Button(text.PractiseCause, func() { p.links.Practise(kind, game, pupil) })
	practise.Note = title
}

// gameLostBy guesses the game of a loss, which is not stored with its cause. It is the game that was last chosen for a
// boss fight, or else that of the person's records on show.
func (p *personPage) gameLostBy(kind cause.Kind) match.Game {
	if kind == cause.SlowFight {
		return p.seats.Settings.Boss.Games[0]
	}
	return p.shown.Game
}

// latestTrophy says what the last of some trophies was won for, if there is any.
func latestTrophy(sh *shell.Shell, trophies []people.Trophy) string {
	if len(trophies) == 0 {
		return ""
	}
	latest := trophies[len(trophies)-1]
	return sh.Say(text.LatestTrophy, sh.Say(text.Formats[latest.Format]), latest.Date)
}

func (p *personPage) askDelete(m *shell.MenuScene, name string) {
	sh := m.Shell
	sh.AskAbout(text.DeleteQuestion, sh.Say(text.DeleteWarning, name), text.Delete, func() {
		p.seats.Roster.RemovePerson(p.id)
		sh.Dismiss(m)
	})
}

func (p *personPage) describeShelf(side seating.Side) *view.Shelf {
	roster := p.seats.Roster
	sh := p.seats.Shell
	progress := roster.ProgressOf(p.id)
	counts := rewards.CountsOf(&roster.Roster, p.id)
	shelf := &view.Shelf{
		Mirror:   wardrobe.MirrorOf(roster, side),
		Counts:   counts,
		Belts:    rewards.BeltsOf(progress.Stars),
		DojoBelt: dojo.BeltOf(progress.Katas),
		Plaques:  p.plaques(counts),
	}

	for i := range shelf.Rivals {
		step := adventure.Step(i)
		rival := view.ShelfRival{Who: step.Rival(), Stars: progress.Journeys.StarsAt(step)}
		if hardest, beaten := progress.Medals[rival.Who]; beaten {
			rival.Medals = people.MedalsFor(hardest)
		}
		shelf.Rivals[i] = rival
	}

	title := func(row *text.Phrase, have, all int) string { return sh.Say(row, text.Number(have), text.Number(all)) }
	shelf.TrophyTitle = sh.Say(text.ShelfTrophies, text.Number(counts[rewards.Trophies]))
	shelf.BeltTitle = title(text.ShelfBelts, counts[rewards.Belts], len(shelf.Belts)+dojo.BeltCount)
	shelf.AdventureTitle = title(text.ShelfAdventure, progress.Journeys.Stars(), adventure.MostStars)
	shelf.BossTitle = title(text.ShelfBosses, counts[rewards.Bosses], len(shelf.Rivals))
	return shelf
}

// plaques returns the records that stand on the shelf. The longest chain is that of Rensa without fever, whose chains
// are the player's own work. Guests have only their stars.
func (p *personPage) plaques(counts rewards.Counts) []view.Plaque {
	sh := p.seats.Shell
	stars := view.Plaque{Kind: view.StarsPlaque, Label: sh.Say(text.Measures[rewards.Stars]), Value: text.Number(counts[rewards.Stars])}
	if p.id == people.Guest {
		return []view.Plaque{stars}
	}

	records := p.seats.Roster.Records(p.id)
	wins, _ := records.Totals()
	chain := bestOf(people.Of(people.Discipline{Game: match.Puyo}, records.Best)).Chain
	return []view.Plaque{
		stars,
		{Kind: view.WinsPlaque, Label: sh.Say(text.ShelfWins), Value: text.Number(wins)},
		{Kind: view.ChainPlaque, Label: sh.Say(text.ShelfChain), Value: text.Number(chain)},
		{Kind: view.ScorePlaque, Label: sh.Say(text.ShelfScore), Value: text.Number(bestOf(records.Best).Points)},
	}
}
