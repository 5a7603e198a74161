package school

import (
	"strings"

	"rensa/logic/puyo"
	"rensa/logic/text"
)

// heavyGarbage waits in the lessons about lamps. It is more than they can cancel, so every link lights a lamp.
const heavyGarbage = 30

var fever = Course{"fever", text.New("fever_class.course"), []Lesson{
	feverLesson("fever-shapes", "BO..OR BOYYOR", "LRG OGB BRR", FeverTask{Aim: PopEach}),
	feverLesson("fever-lamps", "R.G..B R.G..B R.G..B", "2RG 2GY JBY", FeverTask{Aim: LightLamps, N: 3}),
	feverLesson("fever-gauge", ".B..Y. .RBYG. .RBYG. .RBYG.", "2RY 2GB", FeverTask{Aim: LightLamps, N: 7, Lamps: 3}),
	feverLesson("fever-trigger", ".RYBG. RYBGR. RYBGR. RYBGRr", "2RB", FeverTask{Aim: FireSeed, N: 5, SeedLinks: 5}),
	feverLesson("fever-park", "...YY. ...GB. ..rRGB ..YRGB ..YRGB", "LGB 2BG 2RB", FeverTask{Aim: FireSeed, N: 4, SeedLinks: 4}),
	feverLesson("fever-extend", ".GBY.. .RGBY. .RGBYG rRGBYG", "2GG 2RB", FeverTask{Aim: FireSeed, N: 5, SeedLinks: 4}),
	feverLesson("fever-whole", classSeeds[0], "", FeverTask{Aim: FireSeeds, N: 3, SeedLinks: puyo.MinSeedLinks}),
}}

// classSeeds are the pictures of the seeds that fall in lessons, from the shortest on, each a link longer than the one
// before. The trigger is in lower case.
var classSeeds = [...]string{
	".GB... .RGB.. .RGB.. rRGB..",
	"..YBG. .YBGR. .YBGR. .YBGRr",
	".GBYR. .RGBYR .RGBYR rRGBYR",
	".....R ....yY .RYBGY RYBGRY RYBGRB RYBGRG",
	"RY.... YRRRr. YGBYG. YRGBYG BRGBYG GRGBYG",
	"bR..YR BBRRRY BGYBGY GYBGRY GYBGRB GYBGRG",
}

// feverLesson makes a lesson of Fever from the rows of a field, top first, with any trigger in lower case. Each of the
// pieces is the letter that a drop set has for its shape, and then its two colours.
func feverLesson(id, picture, pieces string, task FeverTask) Lesson {
	task.Start = seedOf(picture)
	for word := range strings.FieldsSeq(pieces) {
		task.dropSet += word[:1]
		task.colours = append(task.colours, parseStep(word[1:]))
	}

	lesson := newLesson(id)
	lesson.Fever = &task
	if task.Aim == LightLamps {
		lesson.Incoming = heavyGarbage
	}
	return lesson
}

// seedOf reads a field, and the trigger that a letter in lower case marks.
func seedOf(picture string) puyo.Seed {
	seed := puyo.Seed{Field: fieldOf(picture, "RGBYO")}
	marked := fieldOf(picture, "rgby")
	for x := range puyo.Width {
		if y := marked.Top(x) - 1; y >= 0 {
			seed.Trigger = puyo.Puyo{Spot: puyo.Spot{X: x, Y: y}, Colour: marked.At(x, y)}
		}
	}
	return seed
}

// classSeed returns the lessons' own seed of a length, or else their longest, and its length. Its colours are
// rotated so that the trigger has the given one.
func classSeed(wanted int32, trigger puyo.Cell) (seed puyo.Seed, links int32) {
	index := min(int(wanted)-puyo.MinSeedLinks, len(classSeeds)-1)
	pattern := seedOf(classSeeds[index])

	shift := trigger + classColours - pattern.Trigger.Colour
	for i := range puyo.Cell(classColours) {
		seed.Field.Fill(pattern.Field.Holding(puyo.Red+i), puyo.Red+(i+shift)%classColours)
	}
	seed.Trigger = puyo.Puyo{Spot: pattern.Trigger.Spot, Colour: trigger}
	return seed, int32(puyo.MinSeedLinks + index)
}
