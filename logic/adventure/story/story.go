// Package story is what is said and shown along the adventure, and which lessons are advised after a loss.
//
// Start reading at Line, which is one moment of a scene. A Team turns the script in script.go into lines, with its
// hero's own words from heroes.go.
package story

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/text"
)

// Line is something that is said in the adventure, with all that is on show meanwhile.
type Line struct {
	Words  *text.Phrase
	ByHero bool // the hero speaks, and not the character opposite

	Stage    logic.Stage
	Sight    logic.Sight
	Opposite logic.Character // who faces the team; AnyCharacter for nobody
	Doubled  bool            // a double stands beside the character opposite

	TeamMood, OppositeMood logic.Mood
}

// Before returns the talk that leads to the match of a meeting. That of the first meeting opens with the theft.
func (t Team) Before(m adventure.Meeting) []Line {
	script := &scripts[m.Step]
	cues := slices.Concat(script.before, []cue{challenges[m.Twist()]})
	if t.Has(m.Rival()) {
		twin := cue{words: script.twin, mood: logic.Calm, sight: cues[0].sight}
		cues = slices.Concat([]cue{twin}, cues)
	}

	lines := t.atMeeting(m, cues...)
	if m.Twist() == adventure.Double {
		// This rival stands alone until she calls her double up.
		for i := range lines {
			lines[i].Doubled = lines[i].Sight == logic.FoxFire
		}
	}
	if m.Step == 0 {
		return slices.Concat(t.inMeadow(prologue), lines)
	}
	return lines
}

// After returns the talk that follows a win at any meeting but the last.
func (t Team) After(m adventure.Meeting) []Line { return t.atMeeting(m, scripts[m.Step].after...) }

// Gloat returns what the rival of a meeting says after winning.
func (t Team) Gloat(m adventure.Meeting) Line {
	script := &scripts[m.Step]
	gloat := cue{words: script.gloat, mood: logic.Glad, team: logic.Sad, sight: script.before[0].sight}
	return t.atMeeting(m, gloat)[0]
}

// Growing returns the talk in which the last rival, who has lost the duel, grows into a giant.
func (t Team) Growing() []Line { return t.atKeep(growing...) }

// GiantsGloat returns what the giant says after winning.
func (t Team) GiantsGloat() Line { return t.atKeep(giantsGloat)[0] }

// Ending returns the talk that follows the giant's fall.
func (t Team) Ending() []Line { return slices.Concat(t.atKeep(release...), t.inMeadow(epilogue)) }

// Lines returns every line that the team can come to hear on the road of a game, in the order of the story.
func (t Team) Lines(game match.Game) []Line {
	var lines []Line
	for step := range adventure.Step(adventure.Length) {
		m := adventure.Meeting{Step: step, Game: game}
		lines = slices.Concat(lines, t.Before(m), []Line{t.Gloat(m)}, t.After(m))
	}
	return slices.Concat(lines, t.Growing(), []Line{t.GiantsGloat()}, t.Ending())
}

// atMeeting stages cues where a rival waits. The rival has a double if the match has one.
func (t Team) atMeeting(m adventure.Meeting, cues ...cue) []Line {
	doubled := t.HasMate() || m.Twist() == adventure.Double
	return t.stage(Line{Stage: m.Stage(), Opposite: m.Rival(), Doubled: doubled}, cues)
}

// atKeep stages cues with the last rival alone.
func (t Team) atKeep(cues ...cue) []Line {
	return t.stage(Line{Stage: adventure.LastStep.Stage(), Opposite: adventure.LastStep.Rival()}, cues)
}

// inMeadow stages cues in the meadow at night, where the story begins and ends.
func (t Team) inMeadow(cues []cue) []Line { return t.stage(Line{Stage: logic.NightMeadow}, cues) }

// stage makes a line of each cue. The setting has what the lines share.
func (t Team) stage(setting Line, cues []cue) []Line {
	lines := make([]Line, len(cues))
	for i, c := range cues {
		line := setting
		line.Words = c.words
		line.Sight = c.sight
		line.Opposite = cmp.Or(c.who, setting.Opposite)
		line.TeamMood = c.team
		line.OppositeMood = c.mood
		if c.hero != noRemark {
			line.ByHero = true
			line.Words = remarks[t.Hero.Character][c.hero]
		}
		lines[i] = line
	}
	return lines
}
