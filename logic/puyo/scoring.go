package puyo

// MaxLinks is the longest chain that fits in the field.
const MaxLinks = 19

// PopSize is the smallest group that pops.
const PopSize = 4

// maxMultiplier caps the sum of a link's bonuses.
const maxMultiplier = 999

// AttackForm says how a chain's garbage is worked out.
type AttackForm uint8

// These are the attack forms. A set is AttackPer coloured puyos, counted over the chain so far.
const (
	AttackProduct AttackForm = iota // sets x links
	AttackSum                       // sets + AttackBonus[links]
	AttackPoints                    // score / target points
)

// Scoring is the part of the rules that values a chain. A link scores
// 10 x cells x (chain power + colour bonus + group bonuses, kept within 1 to 999).
type Scoring struct {
	ChainPower   [MaxLinks]int32   // by link, from the first
	ColourBonus  [MaxColours]int32 // by colours in the link, from one
	GroupBonus   [8]int32          // for each group, by size from four; the last is for any larger
	CountGarbage bool              // cleared garbage counts among the cells

	Attack       AttackForm
	AttackPer    int32           // the puyos that make one set; see AttackForm
	AttackBonus  [MaxLinks]int32 // by the length of the chain, for AttackSum
	TargetPoints int32           // the points that make one garbage, until Rules.Target shrinks them
}

// classicScoring values a chain as the classic preset does.
func classicScoring() Scoring {
	s := Scoring{CountGarbage: true, Attack: AttackProduct, AttackPer: 4, TargetPoints: 70}
	bonus := [...]int32{0, 1, 2, 4, 6, 9, 13, 18}
	for i := range MaxLinks {
		s.ChainPower[i] = int32(i + 1)
		s.AttackBonus[i] = bonus[min(i, len(bonus)-1)]
	}
	return s
}

// TsuScoring values a chain as the tsu preset does.
func TsuScoring() Scoring {
	s := classicScoring()
	s.CountGarbage = false
	s.Attack = AttackPoints
	s.ChainPower = [MaxLinks]int32{
		0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512,
	}
	s.ColourBonus = [MaxColours]int32{0, 3, 6, 12, 24}
	s.GroupBonus = [...]int32{0, 2, 3, 4, 5, 6, 7, 10}
	return s
}

// Chain sums up the links of a chain, or of as much of it as has popped.
type Chain struct {
	Links   int32
	Score   int32
	Cleared int32 // coloured puyos
}

// Garbage is what the chain sends in all. It leaves out what depends on earlier play: points carried
// over, a target that has shrunk, and the all-clear bonus.
func (s *Scoring) Garbage(c Chain) int32 {
	switch {
	case c.Links == 0:
		return 0
	case s.Attack == AttackPoints:
		return c.Score / s.TargetPoints
	case s.Attack == AttackSum:
		return c.Cleared/s.AttackPer + s.AttackBonus[c.Links-1]
	default:
		return c.Cleared / s.AttackPer * c.Links
	}
}
