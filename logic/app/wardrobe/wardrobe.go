// Package wardrobe is the screens of rewards, which several families of screens share: the wardrobe, in which somebody
// dresses their character, and the celebration of what they have just earned. Start with Open, and then with Herald.
package wardrobe

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// grid lays hangers out in rows.
type grid struct {
	first   menu.Box // the place of the first hanger
	columns int
}

// hangerGap is the space between two hangers.
const hangerGap = 10

func (g grid) box(index int) menu.Box {
	box := g.first
	box.X += int32(index%g.columns) * (box.W + hangerGap)
	box.Y += int32(index/g.columns) * (box.H + hangerGap)
	return box
}

// These are the panels of the page, and the places of their hangers.
var (
	coatRail   = menu.Box{X: 404, Y: 30, W: 846, H: 160}
	hatRail    = menu.Box{X: 404, Y: 214, W: 846, H: 218}
	piecesRail = menu.Box{X: 404, Y: 456, W: 846, H: 110}

	castGrid   = grid{menu.Box{X: 420, Y: 50, W: 58, H: 58}, 4}
	coatGrid   = grid{menu.Box{X: 704, Y: 44, W: 125, H: 130}, 4}
	hatGrid    = grid{menu.Box{X: 418, Y: 234, W: 108, H: 87}, 7}
	piecesGrid = grid{menu.Box{X: 418, Y: 476, W: 155, H: 76}, 5}
)

// page is the wardrobe of one side.
type page struct {
	roster *seating.Roster
	side   seating.Side

	// These are set each time that the page is filled.
	standing rewards.Standing
	open     []rewards.Prize
	shown    *view.Wardrobe
}

// Open lets a person or a guest choose their character, and what it wears. It first shows them any reward that is due.
func Open(roster *seating.Roster, side seating.Side) {
	p := &page{roster: roster, side: side}
	m := roster.Shell.NewMenu(text.Wardrobe, p.fill)
	m.Cursor = int(roster.Kit(side).Character - logic.Mofu)
	roster.Shell.Push(m)
	Celebrate(roster, side)
}

// MirrorOf returns a side's dressed character, and their next reward.
func MirrorOf(roster *seating.Roster, side seating.Side) view.Mirror {
	who := roster.Kit(side).Character
	owned := len(roster.ProgressOf(side.Person).Wardrobe.Given)
	return view.Mirror{
		Name:      nameOf(roster, side),
		Character: who,
		Outfit:    roster.Outfit(side.Player, who),
		Owned:     roster.Shell.Say(text.RewardsOwned, text.Number(owned), text.Number(len(logic.AllRewards()))),
		Next:      roster.NextReward(side),
	}
}

// nameOf names the owner of a wardrobe. All guests share one, so they go without a number.
func nameOf(roster *seating.Roster, side seating.Side) string {
	if side.IsGuest() {
		return roster.Shell.Say(text.Guest)
	}
	return roster.SideName(side)
}

func (p *page) fill(m *shell.MenuScene) {
	sh := m.Shell
	p.standing = p.roster.Standing(p.side)
	p.open = p.standing.Open()
	p.shown = &view.Wardrobe{Mirror: MirrorOf(p.roster, p.side)}
	p.shown.Rails = []menu.Caption{
		{Box: coatRail, Words: sh.Say(text.CoatRail)},
		{Box: hatRail, Words: sh.Say(text.HatRail)},
		{Box: piecesRail, Words: sh.Say(text.PiecesRail)},
	}
	m.Shape = menu.Sheet
	m.Wallpaper = appearance.PinkWallpaper
	m.Content = p.shown

	p.addCast(m)
	p.addCoats(m)
	p.addHats(m)
	p.addPieces(m)
	m.BackButton()
	m.PillRow(1, 220)

	// The mirror tries on whatever the cursor is on.
	if m.Cursor < len(p.shown.Hangers) {
		tried := &p.shown.Hangers[m.Cursor]
		p.shown.Character = tried.Wearer
		p.shown.Outfit = tried.Outfit
	}
}

func (p *page) addCast(m *shell.MenuScene) {
	for i := range view.CastTiles {
		who := logic.Mofu + logic.Character(i)
		hanger := view.Hanger{Kind: view.CharacterHanger, Worn: who == p.standing.Character}
		hanger.Name = m.Shell.Say(text.Characters[who])
		hanger.Wearer = who
		hanger.Outfit = p.standing.Wardrobe.Outfit(who)
		p.addHanger(m, hanger, castGrid.box(i), func() {
			p.roster.SetCharacter(p.side, who)
			m.Shell.Greet(0, who)
		})
	}
}

func (p *page) addCoats(m *shell.MenuScene) {
	coats := logic.EarnedCoats(p.standing.Character)
	bare := p.shown.Outfit
	bare.Coat = logic.OwnCoat
	p.addBare(m, view.CoatHanger, text.OwnCoat, bare, coatGrid, coats[0])
	p.addRewards(m, view.CoatHanger, coats, coatGrid)
}

func (p *page) addHats(m *shell.MenuScene) {
	hats := rewardsOfKind(logic.HatReward)
	bare := p.shown.Outfit
	bare.Hat = logic.NoHat
	p.addBare(m, view.HatHanger, text.Hats[logic.NoHat], bare, hatGrid, hats[0])
	p.addRewards(m, view.HatHanger, hats, hatGrid)
}

func (p *page) addPieces(m *shell.MenuScene) {
	looks := rewardsOfKind(logic.PiecesReward)
	bare := p.shown.Outfit
	bare.Pieces = logic.PlainPieces
	p.addBare(m, view.PiecesHanger, text.PieceLooks[logic.PlainPieces], bare, piecesGrid, looks[0])
	p.addRewards(m, view.PiecesHanger, looks, piecesGrid)
}

func rewardsOfKind(kind logic.RewardKind) []logic.Reward {
	return slices.DeleteFunc(logic.AllRewards(), func(r logic.Reward) bool { return r.Kind() != kind })
}

// addBare adds the first hanger of a grid, which takes off whatever is worn in the place of a reward.
func (p *page) addBare(
	m *shell.MenuScene, kind view.HangerKind, name *text.Phrase, bare logic.Outfit, g grid, reward logic.Reward,
) {
	hanger := view.Hanger{Kind: kind, Worn: bare == p.shown.Outfit}
	hanger.Name = m.Shell.Say(name)
	hanger.Wearer = p.standing.Character
	hanger.Outfit = bare
	p.addHanger(m, hanger, g.box(0), func() {
		p.roster.Commit(people.Change{Wear: &people.Wear{Person: p.side.Person, Reward: reward, Off: true}})
	})
}

// addRewards adds a hanger for each reward, from the second place of a grid on.
func (p *page) addRewards(m *shell.MenuScene, kind view.HangerKind, all []logic.Reward, g grid) {
	for i, reward := range all {
		prize := rewards.Prize{Reward: reward}
		index := slices.IndexFunc(p.open, func(open rewards.Prize) bool { return open.Reward == reward })
		if index >= 0 {
			prize = p.open[index]
		}

		hanger := view.Hanger{Prize: p.roster.ShowPrize(&p.standing, prize), Kind: kind, Locked: index >= 0}
		hanger.Worn = hanger.Outfit == p.shown.Outfit
		p.addHanger(m, hanger, g.box(i+1), func() { p.roster.Commit(wearing(p.side, reward)) })
	}
}

func (p *page) addHanger(m *shell.MenuScene, hanger view.Hanger, box menu.Box, choose func()) {
	p.shown.Hangers = append(p.shown.Hangers, hanger)
	m.Add(menu.Item{
		Label:    hanger.Name,
		Note:     hanger.Name,
		Disabled: hanger.Locked,
		Look:     menu.PageOwn,
		Box:      box,
		Choose:   choose,
	})
}

// wearing returns the change that puts a reward on.
func wearing(side seating.Side, reward logic.Reward) people.Change {
	return people.Change{Wear: &people.Wear{Person: side.Person, Reward: reward}}
}
