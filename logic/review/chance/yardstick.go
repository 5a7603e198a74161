package chance

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// A record is how one player has played one game.
type record struct {
	ticks, moves int64 // the time that its finished moves took, and their number
	thisMove     int64 // the time that the present move has taken so far
	skill, tries int64 // the sum of a game's measure of skill, and the number of its terms
}

// longestMove is the most ticks that a move counts for, so that one interruption does not make a player slow.
const longestMove = 6 * logic.TicksPerSecond

// time passes a tick in which the player may have been moving, and may have finished a move.
func (r *record) time(moving, finished bool) {
	if finished {
		r.ticks += min(r.thisMove, longestMove)
		r.moves++
		r.thisMove = 0
	}
	if moving {
		r.thisMove++
	}
}

// byLevel has a figure for each level of the CPU, from the first.
type byLevel [match.CPULevels]int64

// A yardstick is how the CPU of each level plays one game.
type yardstick struct {
	pace  byLevel // the hundredths of a tick that a move takes
	skill byLevel // in hundredths of the game's measure; all 0 for a game without one

	moveWeight   int64 // what one move counts for, against unknownWeight
	fullTries    int64 // the tries after which the skill counts in full
	skillPercent int64 // the part of a rating that goes by skill then
}

// These yardsticks were measured on the rounds of package corpus. A test holds the scout to the CPUs' real grades.
var (
	hardDropYardstick = yardstick{
		pace:       byLevel{10_900, 7400, 4900, 1900, 680},
		skill:      byLevel{150, 250, 390, 560, 730},
		moveWeight: 10, fullTries: 80, skillPercent: 15,
	}
	softDropYardstick = yardstick{
		pace:       byLevel{9800, 6600, 3900, 2830, 1600},
		skill:      byLevel{160, 260, 420, 600, 780},
		moveWeight: 10, fullTries: 80, skillPercent: 15,
	}
	nonstopYardstick = yardstick{pace: byLevel{11_000, 6300, 4000, 2400, 1200}, moveWeight: 10}
	blocksYardstick  = yardstick{
		pace:       byLevel{9100, 4950, 4200, 3750, 1400},
		skill:      byLevel{10, 17, 27, 40, 65},
		moveWeight: 10, fullTries: 100, skillPercent: 50,
	}
	drillYardstick = yardstick{pace: byLevel{4700, 3600, 2750, 2200, 1800}, moveWeight: 3}
)

func yardstickFor(rules *puyo.Rules) *yardstick {
	switch {
	case rules.Fever.Mode == puyo.EndlessFever:
		return &nonstopYardstick
	case rules.HardDrop:
		return &hardDropYardstick
	default:
		return &softDropYardstick
	}
}

// A player who has not been seen yet has unknownGrade, which counts for unknownWeight against what is seen later.
const (
	unknownGrade  = 25
	unknownWeight = 10
)

// A rating is a grade, and how much evidence there is for it.
type rating struct{ grade, weight int64 }

// skillTolerance is the most grades by which a rating can differ from the grade of the player's skill.
const skillTolerance = 10

// rate goes first by a player's pace, which shows within a few moves. Skill shows slowly and depends on luck, so it
// counts most where it clearly disagrees. That tells a careful builder from a beginner, and a masher from an expert.
func (y *yardstick) rate(r *record) rating {
	if r.moves == 0 {
		return rating{}
	}

	grade := gradeOn(&y.pace, 100*r.ticks/r.moves)
	if r.tries > 0 && y.fullTries > 0 {
		bySkill := gradeOn(&y.skill, 100*r.skill/r.tries)
		blend := grade + (bySkill-grade)*y.skillPercent/100
		plausible := min(max(blend, bySkill-skillTolerance), bySkill+skillTolerance)
		grade += (plausible - grade) * min(r.tries, y.fullTries) / y.fullTries
	}
	return rating{grade: grade, weight: r.moves * y.moveWeight}
}

// gradeOn finds a value among those of the levels, which either rise or fall throughout, and returns its grade.
func gradeOn(levels *byLevel, value int64) int64 {
	grade := int64(logic.LowestGrade)
	for level := 1; level < len(levels); level++ {
		step := levels[level] - levels[level-1]
		tenths := (logic.GradesPerLevel*(value-levels[level-1]) + step/2) / step
		grade += min(max(tenths, 0), logic.GradesPerLevel)
	}
	return grade
}
