package campaign

import (
	"slices"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/adventure/story"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// ignoreLateMoves returns a hook for a menu that follows a match. The buttons that turn a piece also confirm and go
// back, so for a moment the hook ignores them.
func ignoreLateMoves(m *shell.MenuScene) func(*input.Tick) bool {
	return func(in *input.Tick) bool {
		return m.Age < shell.LateTicks && (in.Confirm || in.Back) && in.Playing()
	}
}

// narrator shows the scenes of the story to one team.
type narrator struct {
	sh   *shell.Shell
	team story.Team
}

// before shows the talk that leads to the match of a meeting. Here Back leaves the meeting, and start is not called.
func (n narrator) before(meeting adventure.Meeting, start func()) {
	m := n.tell(n.team.Before(meeting), text.Fight, start)
	m.OnBack = n.sh.Pop
}

// after shows the talk that follows a win at any meeting but the last.
func (n narrator) after(meeting adventure.Meeting, then func()) {
	n.tell(n.team.After(meeting), text.GoOn, then)
}

// growing shows how the last rival loses the duel and grows into a giant. Here Back leaves the meeting, and start is
// not called.
func (n narrator) growing(start func()) {
	m := n.tell(n.team.Growing(), text.Fight, start)
	m.OnBack = n.sh.Pop
}

// ending shows what follows the giant's fall.
func (n narrator) ending(then func()) { n.tell(n.team.Ending(), text.GoOn, then) }

// stageGloat makes a page show a rival who has won, and what the rival says.
func (n narrator) stageGloat(m *shell.MenuScene, meeting adventure.Meeting) {
	StageLine(m, n.team, n.team.Gloat(meeting))
}

// stageGiantsGloat is stageGloat for a lost fight with the giant.
func (n narrator) stageGiantsGloat(m *shell.MenuScene) { StageLine(m, n.team, n.team.GiantsGloat()) }

// stageBow makes a page show the whole cast, who take a bow under the page's title and panels.
func (n narrator) stageBow(m *shell.MenuScene) {
	StageLine(m, n.team, story.Line{Stage: logic.NightMeadow, Sight: logic.Stars})
}

// StageLine makes a page show a line of the story. Characters are dressed as in a match, so a twin has another coat.
func StageLine(m *shell.MenuScene, team story.Team, line story.Line) {
	hero := team.Hero
	mate := team.Mate
	cast := [logic.MaxSeats]logic.Character{hero.Character, mate.Character, line.Opposite}
	if line.Doubled {
		cast[3] = line.Opposite
	}
	outfits := logic.Outfits(cast, [logic.MaxSeats]logic.Outfit{hero.Outfit, mate.Outfit})
	speaker := func(place int, mood logic.Mood) view.Speaker {
		return view.Speaker{Character: cast[place], Outfit: outfits[place], Mood: mood}
	}
	talk := &view.Talk{
		Hero:     speaker(0, line.TeamMood),
		Mate:     speaker(1, line.TeamMood),
		Opposite: speaker(2, line.OppositeMood),
		Double:   speaker(3, line.OppositeMood),
		ByHero:   line.ByHero,
		Sight:    line.Sight,
	}

	m.Shape = menu.Talking
	m.Stage = line.Stage
	m.Content = talk
	if line.Words != nil {
		talk.Name = nameOfSpeaker(m.Shell, team, line)
		m.Body = m.Shell.Say(line.Words)
	}
}

func nameOfSpeaker(sh *shell.Shell, team story.Team, line story.Line) string {
	if line.ByHero {
		return sh.Say(text.Characters[team.Hero.Character])
	}
	name := sh.Say(text.Characters[line.Opposite])
	switch {
	case line.Sight == logic.Theft:
		return sh.Say(text.UnknownName)
	case team.Has(line.Opposite):
		return sh.Say(text.TwinName, name)
	default:
		return name
	}
}

// tell shows lines one by one. The last line's button has the given label. Once the talk has closed, then is called.
func (n narrator) tell(lines []story.Line, last *text.Phrase, then func()) *shell.MenuScene {
	d := &dialogue{narrator: n, lines: lines, lastLabel: last, then: then}
	d.show(0)
	m := n.sh.OpenMenu(nil, d.page)
	m.Hook = ignoreLateMoves(m)
	m.OnBack = d.finish
	return m
}

// dialogue is the screen that shows lines of the story one by one. Back skips them.
type dialogue struct {
	narrator
	lines     []story.Line
	at        int          // the index of the line that is shown
	lastLabel *text.Phrase // of the button under the last line
	then      func()       // called once the dialogue has closed
}

// show goes to a line, and makes its sound.
func (d *dialogue) show(at int) {
	d.at = at
	d.sh.Invalidate()

	line := d.lines[at]
	hasSpoken := slices.ContainsFunc(d.lines[:at], func(earlier story.Line) bool {
		return earlier.ByHero == line.ByHero && (line.ByHero || earlier.Opposite == line.Opposite)
	})
	switch {
	case line.Sight == logic.Release:
		d.sh.Blip(logic.EventReward)
	case line.Sight == logic.GivenStar:
		d.sh.Blip(logic.EventStar)
	case line.Sight.HasGiant() && !line.ByHero:
		d.sh.Events.From(0).Add(logic.EventGiantGreeting, int32(line.Opposite))
	case hasSpoken:
	case line.ByHero:
		d.sh.Greet(0, d.team.Hero.Character)
	default:
		d.sh.Greet(1, line.Opposite)
	}
}

func (d *dialogue) finish() {
	d.sh.Pop()
	d.then()
}

func (d *dialogue) page(m *shell.MenuScene) {
	StageLine(m, d.team, d.lines[d.at])

	if d.at+1 < len(d.lines) {
		m.Button(text.GoOn, func() { d.show(d.at + 1) })
	} else {
		m.Button(d.lastLabel, d.finish)
	}
	m.Button(text.Skip, d.finish)
	m.PillRow(2, 260)
	m.Items[0].Look = menu.MainPill

	// The Extra button skips the dialogue, wherever the cursor is.
	m.Actions = []shell.Action{{Label: text.Skip, Buttons: logic.Extra}}
	for i := range m.Items {
		m.Items[i].Extra = d.finish
	}
}
