package learn

import (
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// describeRewards returns the pupil's next reward, and the belt of each course.
func (s *exerciseList) describeRewards() *view.Learning {
	roster := s.seats.Roster
	pupil := roster.Alone(match.Human)
	learning := &view.Learning{Next: roster.NextReward(pupil, rewards.Stars, rewards.Belts)}
	for row, belt := range rewards.BeltsOf(roster.Stars()) {
		box := menu.Box{X: listBox.X + 8, Y: firstRowTop + s.rowHeight*int32(row), W: beltWidth, H: s.rowHeight}
		learning.Belts = append(learning.Belts, view.CourseBelt{Belt: belt, Box: box})
	}
	return learning
}

// beltNote says how far the pupil is from the belt of a course.
func (s *exerciseList) beltNote(course int) string {
	sh := s.seats.Shell
	belt := rewards.BeltsOf(s.seats.Roster.Stars())[course]
	name := sh.Say(text.Belts[course])
	if belt.Earned() {
		return sh.Say(text.BeltEarned, name)
	}
	return sh.Say(text.BeltLeft, text.Number(belt.Left), name)
}
