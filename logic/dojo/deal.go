package dojo

import (
	"embed"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/school"
)

//go:generate go run ./generate deals

// dealFiles has a file for each kata, with a line for each of its deals as Deal.String spells it.
//
//go:embed deals/*.txt
var dealFiles embed.FS

// Deal is what a try is played on. Each stored deal comes with the moves by which a CPU passed it, seeing no more than
// a person does.
type Deal struct {
	Seed  uint64      // the round's seed, from which the board deals its pairs as in any match
	Model []puyo.Move // the CPU's moves
	Start puyo.Field  // the field at the start
	// Rival is the rival's field. In the kata of answering, a pair has just set off a chain in it.
	Rival puyo.Field
}

// RivalRows is the most rows that the rival's field has in the kata of answering.
const RivalRows = 9

// Rules are those of every kata. They are School's, under which a pair hangs until it is dropped.
func Rules() match.Rules { return new(school.Lesson).Rules() }

// Pairs returns the first pairs that a board deals.
func (d *Deal) Pairs(count int) []puyo.Colours {
	// Before its first pair, a board has none in the air, and that empty place is peeked at too.
	pairs := make([]puyo.Colours, 1+count)
	puyo.New(Rules().Puyo, logic.Start{Seed: d.Seed}).Peek(pairs)
	return pairs[1:]
}

// RivalsChain is the rival's field at the moment when its chain begins to pop.
func (d *Deal) RivalsChain() puyo.Field {
	if LinksOf(d.Rival) > 0 {
		return d.Rival
	}
	return Fired(d.Rival)
}

// firstMoveLetter spells the move 0, and the following letters spell the others.
const firstMoveLetter = 'a'

// String spells the deal as its seed, its moves and its two fields, with a comma between each two. A field's rows are
// set apart by slashes.
func (d *Deal) String() string {
	moves := make([]byte, len(d.Model))
	for i, move := range d.Model {
		moves[i] = firstMoveLetter + byte(move)
	}
	start := strings.Join(d.Start.Rows(), "/")
	rival := strings.Join(d.Rival.Rows(), "/")
	return strings.TrimRight(fmt.Sprintf("%d,%s,%s,%s", d.Seed, moves, start, rival), ",")
}

// parseDeal reads a line that Deal.String has written. It checks nothing, because a test plays every stored deal.
func parseDeal(line string) *Deal {
	var parts [4]string
	copy(parts[:], strings.Split(line, ","))
	isSlash := func(r rune) bool { return r == '/' }

	deal := &Deal{}
	deal.Seed, _ = strconv.ParseUint(parts[0], 10, 64)
	for _, letter := range []byte(parts[1]) {
		deal.Model = append(deal.Model, puyo.Move(letter-firstMoveLetter))
	}
	deal.Start, _ = puyo.ParseRows(strings.FieldsFunc(parts[2], isSlash)...)
	deal.Rival, _ = puyo.ParseRows(strings.FieldsFunc(parts[3], isSlash)...)
	return deal
}

func (k *Kata) dealLines() []string {
	file, _ := dealFiles.ReadFile("deals/" + k.ID + ".txt") // a test reads the file of every kata
	return strings.Fields(string(file))
}

// DealCount is how many deals the kata has.
func (k *Kata) DealCount() int { return len(k.dealLines()) }

// DealAt returns one of the kata's deals. After the last, they begin again.
func (k *Kata) DealAt(index int) *Deal {
	lines := k.dealLines()
	return parseDeal(lines[index%len(lines)])
}

// DealFor returns the deal for one board of somebody's next try, given how many they have begun. Each person starts at
// a place of their own in the kata's list, and has all its other deals before one comes again.
func (k *Kata) DealFor(person people.ID, tries int32, board int) *Deal {
	count := k.DealCount()
	start := int(crc32.ChecksumIEEE([]byte(person)) % uint32(count))
	return k.DealAt(start + int(tries)%count*k.Boards() + board)
}
