package puyobot

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"rensa/logic/puyo"
)

// Unit is 1 in the judge's inputs, sums and verdicts, and WeightUnit in its weights.
// They are whole numbers, so that every processor comes to the same verdict.
const (
	Unit       = 256
	WeightUnit = 1024
)

// The sizes of the judge's two hidden layers.
const (
	Wide   = 48
	Narrow = 16
)

// Judge is a small neural network that tells who is winning a fight. The last weight of
// each row is its bias. The train command makes one by self-play.
type Judge struct {
	First  [Wide][len(Inputs{}) + 1]int16
	Second [Narrow][Wide + 1]int16
	Last   [Narrow + 1]int16
}

// Verdict is the logarithm of the odds on the side from which the fight is described.
func (j *Judge) Verdict(in *Inputs) int32 {
	var wide [Wide]int16
	var narrow [Narrow]int16
	for i := range wide {
		wide[i] = rectify(weigh(j.First[i][:], in[:]))
	}
	for i := range narrow {
		narrow[i] = rectify(weigh(j.Second[i][:], wide[:]))
	}
	return weigh(j.Last[:], narrow[:])
}

func weigh(row, values []int16) int32 {
	sum := int64(row[len(values)]) * Unit
	for i, v := range values {
		sum += int64(row[i]) * int64(v)
	}
	return int32(sum / WeightUnit)
}

func rectify(sum int32) int16 { return int16(min(max(sum, 0), 100*Unit)) }

var (
	//go:embed tsu.judge
	tsuJudge []byte
	//go:embed classic.judge
	classicJudge []byte
)

// JudgeFor returns the judge that has played under the most similar rules.
func JudgeFor(rules *puyo.Rules) *Judge {
	if rules.Attack == puyo.AttackPoints {
		return &judges()[0]
	}
	return &judges()[1]
}

var judges = sync.OnceValue(func() *[2]Judge {
	j := new([2]Judge)
	for i, file := range [][]byte{tsuJudge, classicJudge} {
		if _, err := binary.Decode(file, binary.LittleEndian, &j[i]); err != nil {
			panic(err) // the program was built with files of another shape
		}
	}
	return j
})
