package wardrobe

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// These keep a celebration on the screen, in ticks, so that somebody who is mashing buttons still sees it.
const (
	// LeastTicks is how long a celebration has no buttons in any case.
	LeastTicks = 3 * logic.TicksPerSecond / 2
	// restTicks is how long nothing must be pressed before the buttons appear.
	restTicks = logic.TicksPerSecond / 2
	// MostTicks is the age at which the buttons appear even if the mashing goes on.
	MostTicks = 6 * logic.TicksPerSecond
)

// mostPictured is the most rewards that one celebration pictures. It only counts any others.
const mostPictured = 6

// celebration shows one side all that they have just earned.
type celebration struct {
	*shell.MenuScene
	roster *seating.Roster
	side   seating.Side
	prizes []rewards.Prize // begins with those that are on show
	onShow int             // how many of the prizes the character is shown in

	pressedAt int32 // the age at which a button was last pressed
	listening bool  // the buttons have appeared
}

// Celebrate gives a side all the rewards that are due, and shows them on one page. It reports whether there were any.
func Celebrate(roster *seating.Roster, side seating.Side) bool {
	due := roster.Standing(side).Due()
	if len(due) == 0 {
		return false
	}
	roster.Commit(rewards.Giving(side.Person, due))
	roster.Save()
	openCelebration(roster, side, due)
	return true
}

func openCelebration(roster *seating.Roster, side seating.Side, prizes []rewards.Prize) *celebration {
	worn, others := pickOutfit(prizes)
	c := &celebration{roster: roster, side: side, prizes: slices.Concat(worn, others), onShow: len(worn)}
	c.MenuScene = roster.Shell.NewMenu(nil, c.fill)
	c.Hook = c.holdInputBack
	roster.Shell.Push(c.MenuScene)
	roster.Shell.Blip(logic.EventReward)
	return c
}

// pickOutfit takes the first prize of each kind, which can all be worn together.
func pickOutfit(prizes []rewards.Prize) (worn, others []rewards.Prize) {
	for _, prize := range prizes {
		sameKind := func(other rewards.Prize) bool { return other.Reward.Kind() == prize.Reward.Kind() }
		if slices.ContainsFunc(worn, sameKind) {
			others = append(others, prize)
		} else {
			worn = append(worn, prize)
		}
	}
	return worn, others
}

// holdInputBack uses up all input until the page has been seen and the buttons have been let go.
func (c *celebration) holdInputBack(in *input.Tick) (usedUp bool) {
	if c.listening {
		return false
	}
	if in.All.Pressed != 0 || in.Pointer.Clicked {
		c.pressedAt = c.Age
	}
	rested := c.Age-c.pressedAt >= restTicks
	c.listening = c.Age >= LeastTicks && rested || c.Age >= MostTicks
	c.Shell.InvalidateIf(c.listening)
	return true
}

func (c *celebration) fill(m *shell.MenuScene) {
	sh := m.Shell
	shown := c.describe()
	m.Shape = menu.Sheet
	m.Wallpaper = appearance.VioletWallpaper
	m.Content = shown
	m.Title = sh.Say(text.NewReward)
	if len(c.prizes) > 1 {
		m.Title = sh.Say(text.NewRewards, text.Number(len(c.prizes)))
	}

	wearButton := m.Button(text.WearIt, m.Closing(c.wear))
	if shown.Wearer != c.roster.Kit(c.side).Character {
		wearButton.Note = sh.Say(text.WornBy, sh.Say(text.Characters[shown.Wearer]))
	}
	later := m.Button(text.Later, m.GoBack)
	later.Note = sh.Say(text.LaterNote)
	m.PillRow(2, 240)

	if !c.listening {
		m.NoPrompts = true
		for i := range m.Items {
			m.Items[i].Look = menu.PageOwn
			m.Items[i].Note = ""
		}
	}
}

// describe dresses the side's character in the prizes that are on show. If one is the coat of another character, that
// one wears them.
func (c *celebration) describe() *view.Celebration {
	standing := c.roster.Standing(c.side)
	shown := &view.Celebration{Name: nameOf(c.roster, c.side), Wearer: standing.Character}
	shown.Next = c.roster.NextReward(c.side, c.prizes[0].Measure)
	for _, prize := range c.prizes[:c.onShow] {
		if prize.Reward.Kind() == logic.CoatReward {
			shown.Wearer = prize.Reward.Character
		}
	}
	shown.Outfit = standing.Wardrobe.Outfit(shown.Wearer)
	for _, prize := range c.prizes[:c.onShow] {
		shown.Outfit = shown.Outfit.With(prize.Reward)
	}

	for _, prize := range c.prizes[:min(len(c.prizes), mostPictured)] {
		shown.Prizes = append(shown.Prizes, c.roster.ShowPrize(&standing, prize))
	}
	if more := len(c.prizes) - mostPictured; more > 0 {
		shown.More = c.Shell.Say(text.MoreRewards, text.Number(more))
	}
	return shown
}

// wear puts on the prizes that are on show.
func (c *celebration) wear() {
	for _, prize := range c.prizes[:c.onShow] {
		c.roster.Commit(wearing(c.side, prize.Reward))
	}
}
