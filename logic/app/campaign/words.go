package campaign

import (
	"rensa/logic/adventure"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/text"
)

// This file puts twists and goals into words.

var twistWords = [adventure.TwistCount]text.TwistWords{
	adventure.Plain:      text.PlainTwist,
	adventure.Washout:    text.WashoutTwist,
	adventure.Fever:      text.FeverTwist,
	adventure.DrillRace:  text.DrillRaceTwist,
	adventure.Swap:       text.SwapTwist,
	adventure.Double:     text.DoubleTwist,
	adventure.Exam:       text.ExamTwist,
	adventure.Showdown:   text.ShowdownTwist,
	adventure.PlainRace:  text.RaceTwist,
	adventure.RivalFever: text.RivalFeverTwist,
	adventure.QuickSwap:  text.QuickSwapTwist,
	adventure.Rubble:     text.RubbleTwist,
	adventure.Landslide:  text.LandslideTwist,
	adventure.LongRace:   text.LongRaceTwist,
	adventure.OtherDrill: text.OtherDrillTwist,
	adventure.OneLife:    text.OneLifeTwist,
}

func twistName(sh *shell.Shell, meeting adventure.Meeting) string {
	return sh.Say(twistWords[meeting.Twist()].Name)
}

// twistLine explains a meeting's twist. With blocks, one of the heroes has a board of Blocks.
func twistLine(sh *shell.Shell, meeting adventure.Meeting, blocks bool) string {
	line := twistWords[meeting.Twist()].Line
	links := text.Number(meeting.ExamLinks())
	switch {
	case meeting.Twist() != adventure.Exam:
		return sh.Say(line)
	case blocks:
		return sh.Say(text.BlocksExamLine, text.Number(meeting.ExamLines()), links)
	}
	return sh.Say(line, links)
}

var goalPhrases = [adventure.FeatCount]*text.Phrase{
	adventure.Win:        text.StarForWin,
	adventure.Chain:      text.StarForChain,
	adventure.Lines:      text.StarForLines,
	adventure.Fours:      text.StarForFours,
	adventure.Combo:      text.StarForCombo,
	adventure.DugPuyos:   text.StarForDugPuyos,
	adventure.DugLines:   text.StarForDugLines,
	adventure.Cancelled:  text.StarForCancelled,
	adventure.Fevers:     text.StarForFever,
	adventure.SwapCombos: text.StarForSwapCombos,
	adventure.Capsules:   text.StarForCapsules,
	adventure.Seconds:    text.StarForSeconds,
	adventure.LivesLost:  text.StarForLives,
	adventure.HeartsLost: text.StarForHearts,
}

// goalWords says what one of a meeting's goals asks for.
func goalWords(sh *shell.Shell, meeting adventure.Meeting, index int) string {
	goal := meeting.Goals()[index]
	words := sh.Say(goalPhrases[goal.Feat], amount(goal.Feat, goal.Count))
	switch {
	case !meeting.Last():
		return words
	case goal.Feat == adventure.Win:
		return sh.Say(text.StarForGiant)
	case meeting.AtStake(match.Versus).Has(index):
		return sh.Say(text.StarInDuel, words)
	}
	return words
}

// progressWords says how far a team has come towards a goal. It is "" for a goal that is simply met or not.
func progressWords(goal adventure.Goal, feats *adventure.Feats) string {
	switch {
	case goal.Feat == adventure.Seconds:
		return amount(goal.Feat, feats[goal.Feat])
	case goal.Feat == adventure.Win || goal.Feat.IsLimit():
		return ""
	}
	// A count beyond the goal would read as a mistake.
	return text.Number(min(feats[goal.Feat], goal.Count)) + " / " + text.Number(goal.Count)
}

// amount writes the count of a feat.
func amount(feat adventure.Feat, count int32) string {
	if feat == adventure.Seconds {
		return string(text.AppendClock(nil, int64(count)))
	}
	return text.Number(count)
}
