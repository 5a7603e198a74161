package campaign

import (
	"slices"

	"rensa/logic"
	"rensa/logic/adventure/story"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// ignoreLateMoves is the hook of a menu that follows a match, as the buttons that play also choose.
func ignoreLateMoves(m *shell.MenuScene) func(*input.Tick) bool {
	return func(in *input.Tick) bool {
		return m.Age < shell.LateTicks && (in.Confirm || in.Back) && in.Playing()
	}
}

// openTalk shows lines one by one, and closes before what follows them. Back skips them.
func openTalk(sh *shell.Shell, talk menu.Talk, stage logic.Stage, lines []story.Line, last *text.Phrase, then func()) *shell.MenuScene {
	at := -1
	advance := func() {
		at++
		line := lines[at]
		talk.Speaker = 0
		if line.Who != story.Hero {
			talk.Speaker = 1
			talk.Cast[1] = line.Who
		}
		talk.Moods = [2]logic.Mood{}
		talk.Moods[talk.Speaker] = line.Mood
		if !slices.ContainsFunc(lines[:at], func(l story.Line) bool { return l.Who == line.Who }) {
			sh.Greet(talk.Speaker, talk.Cast[talk.Speaker])
		}
		sh.Invalidate()
	}
	advance()
	finish := func() {
		sh.Pop()
		then()
	}
	m := sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Shape, m.Stage, m.Talk, m.Body = menu.Talking, stage, &talk, sh.Say(lines[at].Words)
		if at+1 < len(lines) {
			m.Button(text.GoOn, advance)
		} else {
			m.Button(last, finish)
		}
		m.Button(text.Skip, finish)
		m.PillRow(2, 260)
		m.Items[0].Look = menu.MainPill
		m.Actions = []shell.Action{{Label: text.Skip, Buttons: logic.Extra}}
		m.Items[0].Extra, m.Items[1].Extra = m.Items[1].Choose, m.Items[1].Choose
	})
	m.Hook = ignoreLateMoves(m)
	m.OnBack = finish
	return m
}
