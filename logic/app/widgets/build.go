package widgets

import (
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// BuildOf returns the drop set and the power that a seat plays with, or nil under rules in which those are not worth
// showing.
func BuildOf(sh *shell.Shell, seat match.Seat) *view.Build {
	plain := seat.Rules.PlainPairs() && !seat.Rules.Puyo.ByCharacter
	if seat.Rules.Game != match.Puyo || plain {
		return nil
	}
	build := seat.Rules.Puyo.BuildOf(seat.Character)
	return &view.Build{Build: build, PowerWords: sh.Say(text.CastPower, text.Number(build.Power))}
}

// buildWords sums a drop set and a power up in one line, for a page that has no room for their picture.
func buildWords(sh *shell.Shell, build *view.Build) string {
	large := 0
	for piece := range build.DropSet.Len() {
		if build.DropSet.At(piece) != puyo.Pair {
			large++
		}
	}
	return sh.Say(text.BuildNote, text.Number(large), text.Number(build.DropSet.Len()), text.Number(build.Power))
}
