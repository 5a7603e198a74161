package puyobot

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"rensa/logic/puyo"
)

// Unit stands for 1.0 in the judge's inputs, sums and verdicts, and WeightUnit for 1.0 in its weights. The judge uses
// only whole numbers, so that every processor comes to the same verdict.
const (
	Unit       = 256
	WeightUnit = 1024
)

// Wide and Narrow are the sizes of the judge's two hidden layers.
const (
	Wide   = 48
	Narrow = 16
)

// Judge is a small neural network that tells who is winning a round. It has two hidden layers and one output.
// Each row holds the weights of one neuron, and ends with its bias. The train command makes a judge by self-play.
type Judge struct {
	First  [Wide][len(Inputs{}) + 1]int16
	Second [Narrow][Wide + 1]int16
	Last   [Narrow + 1]int16
}

// Verdict is the logarithm of the odds that the side from which the inputs were taken will win.
// So 0 is an even round, and Unit is a chance of about 73%.
func (j *Judge) Verdict(in *Inputs) int32 {
	var wide [Wide]int16
	var narrow [Narrow]int16
	for i := range wide {
		wide[i] = rectify(weightedSum(j.First[i][:], in[:]))
	}
	for i := range narrow {
		narrow[i] = rectify(weightedSum(j.Second[i][:], wide[:]))
	}
	return weightedSum(j.Last[:], narrow[:])
}

// weightedSum is the value of one neuron before the activation function, rectify.
func weightedSum(row, values []int16) int32 {
	sum := int64(row[len(values)]) * Unit
	for i, v := range values {
		sum += int64(row[i]) * int64(v)
	}
	return int32(sum / WeightUnit)
}

// rectify is the activation function: a negative sum becomes 0. The upper limit keeps the result within an int16.
func rectify(sum int32) int16 { return int16(min(max(sum, 0), 100*Unit)) }

var (
	//go:embed tsu.judge
	tsuJudge []byte
	//go:embed classic.judge
	classicJudge []byte
)

// JudgeFor returns the judge that was trained under the most similar rules, or nil if Judgeable says that none suits them.
func JudgeFor(rules *puyo.Rules) *Judge {
	switch {
	case !Judgeable(rules):
		return nil
	case rules.Attack == puyo.AttackPoints:
		return &judges().tsu
	default:
		return &judges().classic
	}
}

// Judgeable reports whether a judge can be told all that matters in a round under the rules. Its inputs know nothing of
// larger pieces, of continuous offset or of fever.
func Judgeable(rules *puyo.Rules) bool {
	return rules.DropSet.OnlyPairs() && !rules.ContinuousOffset && rules.Fever.Mode == puyo.NoFever
}

// shippedJudges has a judge for rules that attack by points, and one for all others.
type shippedJudges struct{ tsu, classic Judge }

// judges decodes the embedded files the first time that it is called.
var judges = sync.OnceValue(func() *shippedJudges {
	shipped := new(shippedJudges)
	shipped.tsu.mustDecode(tsuJudge)
	shipped.classic.mustDecode(classicJudge)
	return shipped
})

func (j *Judge) mustDecode(file []byte) {
	if _, err := binary.Decode(file, binary.LittleEndian, j); err != nil {
		panic(err) // The program was built with a judge of another size.
	}
}
