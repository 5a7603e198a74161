package campaign

import (
	"slices"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/adventure/story"
	"rensa/logic/app/shell"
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

// stageTalk makes a page show two characters who talk on a stage.
func stageTalk(m *shell.MenuScene, stage logic.Stage, talk *menu.Talk) {
	m.Shape = menu.Talking
	m.Stage = stage
	m.Talk = talk
}

// dialogue is the screen that shows lines of the story one by one. Back skips them.
type dialogue struct {
	sh        *shell.Shell
	talk      menu.Talk
	stage     logic.Stage
	lines     []story.Line
	at        int          // the index of the line that is shown
	lastLabel *text.Phrase // of the button under the last line
	then      func()       // called once the dialogue has closed
}

func (d *dialogue) open(sh *shell.Shell) *shell.MenuScene {
	d.sh = sh
	d.show(0)
	m := sh.OpenMenu(nil, d.page)
	m.Hook = ignoreLateMoves(m)
	m.OnBack = d.finish
	return m
}

// show goes to a line. The hero stands on the left, and whoever else speaks on the right.
func (d *dialogue) show(at int) {
	d.at = at
	line := d.lines[at]
	talk := &d.talk
	talk.Speaker = 0
	if line.Who != story.Hero {
		talk.Speaker = 1
		talk.Cast[1] = line.Who
	}
	talk.Moods = [2]logic.Mood{}
	talk.Moods[talk.Speaker] = line.Mood

	hasSpoken := slices.ContainsFunc(d.lines[:at], func(earlier story.Line) bool { return earlier.Who == line.Who })
	if !hasSpoken {
		d.sh.Greet(talk.Speaker, talk.Cast[talk.Speaker])
	}
	d.sh.Invalidate()
}

func (d *dialogue) finish() {
	d.sh.Pop()
	d.then()
}

func (d *dialogue) page(m *shell.MenuScene) {
	stageTalk(m, d.stage, &d.talk)
	m.Body = d.sh.Say(d.lines[d.at].Words)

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

// narrator shows the scenes of the story to one team.
type narrator struct {
	sh   *shell.Shell
	team story.Team
}

// before shows the talk that leads to the match of a step. Here Back leaves the meeting, and start is not called.
func (n narrator) before(step adventure.Step, start func()) {
	m := n.tell(step, story.At(step).Before, text.Fight, start)
	m.OnBack = n.sh.Pop
}

// after shows the talk that follows a win at any step but the last.
func (n narrator) after(step adventure.Step, then func()) {
	n.tell(step, story.At(step).After, text.GoOn, then)
}

// growing shows how the last rival loses the duel and grows into a giant. Here Back leaves the meeting, and start is
// not called.
func (n narrator) growing(start func()) {
	m := n.tell(finalStep, story.At(finalStep).After, text.Fight, start)
	m.OnBack = n.sh.Pop
}

// ending shows what follows the giant's fall.
func (n narrator) ending(then func()) { n.tell(finalStep, story.Ending, text.GoOn, then) }

// stageGloat makes a page show a rival who has won, and what the rival says.
func (n narrator) stageGloat(m *shell.MenuScene, step adventure.Step) {
	talk := n.facing(step)
	talk.Speaker = 1
	talk.Moods = [2]logic.Mood{logic.Sad, logic.Glad}
	stageTalk(m, step.Stage(), &talk)
	m.Body = n.sh.Say(story.At(step).Gloat)
}

// stageGiantsGloat is stageGloat for a lost fight with the giant.
func (n narrator) stageGiantsGloat(m *shell.MenuScene) { n.stageGloat(m, finalStep) }

// stageBow makes a page show the whole cast, who take a bow under the page's title and panels.
func (n narrator) stageBow(m *shell.MenuScene) {
	talk := n.facing(finalStep)
	talk.Party = true
	stageTalk(m, finalStep.Stage(), &talk)
}

const finalStep = adventure.Step(adventure.Length - 1)

func (n narrator) facing(step adventure.Step) menu.Talk {
	return menu.Talk{Cast: [2]logic.Character{n.team.Hero.Character, step.Rival()}}
}

func (n narrator) tell(step adventure.Step, lines []story.Line, last *text.Phrase, then func()) *shell.MenuScene {
	d := &dialogue{talk: n.facing(step), stage: step.Stage(), lines: lines, lastLabel: last, then: then}
	return d.open(n.sh)
}
