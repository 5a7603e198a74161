package finding

import (
	"cmp"
	"slices"

	"rensa/logic/match"
)

// Verdict is a moment that a coach has found, and may or may not show.
type Verdict struct {
	Moment
	// Weight says how much the move mattered, in a unit of the coach's own. Unlike a chance to win, it is known in a
	// game alone, and does not shrink in a round that is as good as lost.
	Weight int32
}

// IsDisputed reports whether the judge prefers the move that was played by more than it can be wrong between two quiet
// moves. Such a move is no fault at all.
func (v *Verdict) IsDisputed() bool {
	const noise = 30
	return v.Stake < -noise
}

// CostlierFirst orders faults by their stake, and then by their weight.
func CostlierFirst(a, b Verdict) int {
	return cmp.Or(cmp.Compare(b.Stake, a.Stake), cmp.Compare(b.Weight, a.Weight))
}

// WorstFaults picks the faults to show, the costliest first, and at most three of a kind. The move that shows the cause
// of a loss is always among them. A fault is never shown if the judge prefers the move that was played.
func WorstFaults(faults []Verdict, lost *Cause) []Moment {
	const mostOfAKind = 3

	faults = slices.DeleteFunc(slices.Clone(faults), func(v Verdict) bool { return v.Stake < 0 })
	var chosen []Verdict
	counts := map[Kind]int{}
	showsCause := func(v Verdict) bool { return lost != nil && v.Tick == lost.Tick && v.Kind.Practise == lost.Kind }
	if i := slices.IndexFunc(faults, showsCause); i >= 0 {
		chosen = append(chosen, faults[i])
		counts[faults[i].Kind]++
	}
	for _, fault := range slices.SortedStableFunc(slices.Values(faults), CostlierFirst) {
		hasRoom := len(chosen) < MostFaults && counts[fault.Kind] < mostOfAKind
		if hasRoom && !showsCause(fault) {
			chosen = append(chosen, fault)
			counts[fault.Kind]++
		}
	}

	slices.SortStableFunc(chosen, CostlierFirst)
	moments := make([]Moment, len(chosen))
	for i := range chosen {
		moments[i] = chosen[i].Moment
	}
	return moments
}

// BestPraise picks the weightiest praise to show, each of another kind.
func BestPraise(praise []Verdict) (moments []Moment) {
	weightierFirst := func(a, b Verdict) int { return cmp.Compare(b.Weight, a.Weight) }
	for _, v := range slices.SortedStableFunc(slices.Values(praise), weightierFirst) {
		repeats := slices.ContainsFunc(moments, func(m Moment) bool { return m.Kind == v.Kind })
		if !repeats && len(moments) < MostPraise {
			moments = append(moments, v.Moment)
		}
	}
	return moments
}

// Costliest returns the costliest of the faults of a kind, and how many of them there are.
func Costliest(faults []Verdict, kind Kind) (worst Verdict, count int32) {
	for _, fault := range faults {
		if fault.Kind != kind {
			continue
		}
		if count == 0 || CostlierFirst(fault, worst) < 0 {
			worst = fault
		}
		count++
	}
	return worst, count
}

// HasLost reports whether a seat needs a cause: another team has been placed above its own. Those who share the first
// place of a draw have not lost. Alone, in a boss fight or in a round that was cut short, the losers are those who are out.
func HasLost(ended *match.Round, seat int) bool {
	result := ended.Result()
	if ended.Over && ended.Boards() > 1 && ended.Fight() == nil {
		return result.Place[seat] > 1
	}
	return ended.IsOut(seat) && !result.Winners.Has(seat)
}
