package puyo

import "rensa/logic"

// The limits of a seed's length, and the number of seeds that there are of each length and number of colours.
const (
	MinSeedLinks = 3
	MaxSeedLinks = 15
	SeedsOfAKind = 16
)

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
	field, _ := ParseRows(".GB...", ".RGB..", ".RGB..", ".RGBR.")
	field.Settle()
	return Seed{Field: field, Trigger: Puyo{Spot{0, 0}, Red}}
}
