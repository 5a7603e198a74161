package puyo

import (
	_ "embed" // for the table of seeds
	"strings"
	"unicode"

	"rensa/logic"
)

//go:generate go run ./seedgen seeds.txt

// seedTable has a paragraph for each number of colours and each length. Under its heading the seeds stand side by side
// as pictures, with a space between them and the trigger in lower case. Replays depend on every letter.
//
//go:embed seeds.txt
var seedTable string

// The limits of a seed's length, and the number of seeds that there are of each length and number of colours.
const (
	MinSeedLinks = 3
	MaxSeedLinks = 15
	SeedsOfAKind = 16
)

// fewestSeedColours is the number of colours that the first seeds of the table have.
const fewestSeedColours = 3

// Seed is a ready-made chain that lacks its trigger.
type Seed struct {
	Field   Field
	Trigger Puyo // the puyo that fires the whole chain, where it comes to rest
}

// dealSeed picks a seed of a length, and paints it in the colours in play. Only the round's seed, the length and the
// number of seeds dealt so far decide, so seats that have come equally far get the same one.
func (d *dealer) dealSeed(rules *Rules, links, dealt int32) Seed {
	random := logic.NewRand(d.seed+uint64(links)<<32+uint64(dealt)<<40, logic.FeverStream)
	pattern := SeedAt(rules.Colours, links, random.Intn(SeedsOfAKind))

	paints := d.colours
	logic.Shuffle(&random, paints[:rules.Colours])

	seed := Seed{Trigger: pattern.Trigger}
	seed.Trigger.Colour = paints[pattern.Trigger.Colour-Red]
	for i, paint := range paints[:rules.Colours] {
		seed.Field.Fill(pattern.Field.Holding(Red+Cell(i)), paint)
	}
	return seed
}

// SeedAt returns one of the seeds of a length that use so many colours, from Red on.
func SeedAt(colours, links int32, index int) Seed {
	var seed Seed
	rows := seedPictures(colours, links)
	y := strings.Count(rows, "\n")
	for row := range strings.SplitSeq(rows, "\n") {
		for x, letter := range row[index*(Width+1):][:Width] {
			if unicode.IsLower(letter) {
				seed.Trigger = Puyo{Spot{x, y}, CellOf(unicode.ToUpper(letter))}
			} else {
				seed.Field.Set(x, y, CellOf(letter))
			}
		}
		y--
	}
	return seed
}

// seedPictures returns a paragraph of the table without its heading.
func seedPictures(colours, links int32) string {
	const lengths = MaxSeedLinks - MinSeedLinks + 1
	rest := seedTable
	var paragraph string
	for range (colours-fewestSeedColours)*lengths + links - MinSeedLinks + 1 {
		paragraph, rest, _ = strings.Cut(rest, "\n\n")
	}
	_, rows, _ := strings.Cut(paragraph, "\n")
	return strings.TrimSpace(rows)
}
