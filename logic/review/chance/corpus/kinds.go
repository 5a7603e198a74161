// Package corpus makes the rounds between CPUs to which the chance to win is fitted, and by which it is checked.
// The game does not import it. Start reading at Kinds.
package corpus

import (
	"fmt"

	"rensa/logic"
	"rensa/logic/match"
)

// The first seeds of the rounds that are learnt from, and of those that are only measured. The two never meet.
const (
	FirstLessonSeed uint64 = 1 << 32
	FirstTestSeed   uint64 = 900_050
)

// Kind is one kind of round. The seed of a round decides whatever the kind leaves open, such as who plays.
type Kind struct {
	Name    string
	Lessons int // the rounds of this kind from which the shipped models have learnt
	draw    func(random *logic.Rand) match.Setup
}

// Setup is the set-up of the kind's round with a seed.
func (k *Kind) Setup(seed uint64) match.Setup {
	random := logic.NewRand(seed, logic.DecorationStream)
	return k.draw(&random)
}

// Kinds lists every kind of round.
func Kinds() []Kind {
	classic := rensaPreset("classic")
	tsu := rensaPreset("tsu")
	fever := rensaPreset("fever")
	nonstop := rensaPreset("nonstop")
	blocks := match.Tetro.DefaultRules(match.Versus)
	swap := match.Swap.DefaultRules(match.Versus)
	drill := match.Drill.DefaultRules(match.Versus)

	return []Kind{
		pairing(classic, 15, 30, 16), pairing(classic, 20, 40, 16), pairing(classic, 30, 30, 120),
		pairing(tsu, 15, 30, 16), pairing(tsu, 20, 40, 16), pairing(tsu, 30, 30, 120),
		{Name: "classic", Lessons: 600, draw: duel(classic, classic)},
		{Name: "tsu", Lessons: 600, draw: duel(tsu, tsu)},
		{Name: "fever", Lessons: 250, draw: duel(fever, fever)},
		{Name: "nonstop", Lessons: 150, draw: duel(nonstop, nonstop)},
		{Name: "blocks", Lessons: 600, draw: duel(blocks, blocks)},
		{Name: "classic-blocks", Lessons: 150, draw: duel(classic, blocks)},
		{Name: "tsu-blocks", Lessons: 200, draw: duel(tsu, blocks)},
		{Name: "swap", Lessons: 200, draw: duel(swap, swap)},
		{Name: "party", Lessons: 350, draw: party([]match.Rules{classic, classic, tsu, tsu, fever}, blocks)},
		{Name: "drill", Lessons: 600, draw: race(drill)},

		// A round with level 5 takes some fifty times as long to work out, so there are few of them.
		pairing(classic, 50, 45, 6), pairing(classic, 50, 50, 2), pairing(tsu, 50, 45, 6), pairing(tsu, 50, 50, 2),
		pairing(fever, 50, 45, 3), pairing(blocks, 50, 40, 8),
	}
}

func rensaPreset(name string) match.Rules {
	rules, err := match.Preset(match.Puyo, name)
	if err != nil {
		panic(err) // A preset has been renamed.
	}
	return rules
}

// pairing is the duels of two plain CPUs.
func pairing(rules match.Rules, first, second logic.Grade, lessons int) Kind {
	setup := match.Setup{FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: rules, Who: match.Rival(logic.AnyCharacter, first)}
	setup.Seats[1] = match.Seat{Rules: rules, Who: match.Rival(logic.AnyCharacter, second)}
	return Kind{
		Name:    fmt.Sprintf("%s-%sv%s", rules.Name, first, second),
		Lessons: lessons,
		draw:    func(*logic.Rand) match.Setup { return setup },
	}
}

// duel draws two players for two sets of rules.
func duel(first, second match.Rules) func(*logic.Rand) match.Setup {
	return func(random *logic.Rand) match.Setup { return seated(random, first, second) }
}

// party draws three or four seats, of which some may play Blocks and some may be mates.
func party(rensa []match.Rules, blocks match.Rules) func(*logic.Rand) match.Setup {
	const blocksPercent, teamsPercent = 30, 40
	return func(random *logic.Rand) match.Setup {
		shared := rensa[random.Intn(len(rensa))]
		rules := make([]match.Rules, 3+random.Intn(2))
		for seat := range rules {
			rules[seat] = shared
			if random.Chance(blocksPercent) {
				rules[seat] = blocks
			}
		}

		setup := seated(random, rules...)
		if random.Chance(teamsPercent) {
			labels := []int{1, 1, 2, 2 + random.Intn(4)/3}
			for seat, team := range match.TeamsOf(labels[:len(rules)]) {
				setup.Seats[seat].Team = team
			}
		}
		return setup
	}
}

// race draws a race of Drill, which is mostly a duel.
func race(drill match.Rules) func(*logic.Rand) match.Setup {
	return func(random *logic.Rand) match.Setup {
		rules := []match.Rules{drill, drill, drill, drill}
		return seated(random, rules[:max(2, 1+random.Intn(4))]...)
	}
}

// These say how often a drawn set-up has something unusual, in percent.
const (
	stylePercent   = 25 // a seat plays in a character's style
	dialPercent    = 10 // a seat has a handicap
	coloursPercent = 8  // the round has three colours or five
	unevenPercent  = 35 // the players are not of about the same strength
)

// seated draws a CPU for each of the rules.
func seated(random *logic.Rand, rules ...match.Rules) match.Setup {
	setup := match.Setup{FirstTo: 1, Count: int32(len(rules))}
	colours := int32(3 + 2*random.Intn(2))
	oddColours := random.Chance(coloursPercent)
	grades := drawGrades(random)
	for i := range rules {
		seat := &setup.Seats[i]
		seat.Rules = rules[i]
		if oddColours && seat.Rules.Game == match.Puyo {
			seat.Rules.Puyo.Colours = colours
		}

		if random.Chance(stylePercent) {
			seat.Character = anyCharacter(random)
		}
		seat.Who = match.Rival(seat.Character, grades[i])
		if random.Chance(dialPercent) {
			seat.Dial = match.Dials[random.Intn(len(match.Dials))]
		}
	}
	return setup
}

// drawGrades draws a grade for each seat. It leaves out level 5, whose rounds take much longer to work out.
func drawGrades(random *logic.Rand) (grades [logic.MaxSeats]logic.Grade) {
	const lowest, highest = int(logic.LowestGrade), int(logic.HighestGrade) - 1
	middle := lowest + random.Intn(highest-lowest+1)
	spread := 3
	if random.Chance(unevenPercent) {
		spread = 13
	}
	for seat := range grades {
		grade := middle - spread + random.Intn(2*spread+1)
		grades[seat] = logic.Grade(min(max(grade, lowest), highest))
	}
	return grades
}

func anyCharacter(random *logic.Rand) logic.Character {
	return logic.Mofu + logic.Character(random.Intn(int(logic.Gekka)))
}
