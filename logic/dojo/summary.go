package dojo

import (
	"cmp"
	"maps"
	"slices"

	"rensa/logic/people"
)

// PlotDays is the most days that a Plot shows.
const PlotDays = 14

// Summary is how somebody stands in one kata.
type Summary struct {
	Kata     *Kata
	Recent   []bool // whether each of the last five tries passed, oldest first
	Passes   int    // how many of them did; people.KataPasses master the kata
	Mastered bool
	Best     int32 // the longest chain of any try
	Belt     int   // the person's belt in the Dojo; see BeltOf
	Plot     Plot
}

// Plot is somebody's results on the last days on which they played.
type Plot struct {
	Days []Day // oldest first
	// Chains says that the values are average lengths of chain, in tenths of a link. Otherwise they are the share of
	// tries that passed, in percent.
	Chains bool
	Goal   int32 // the value that the kata asks for
}

// Day is one point of a Plot.
type Day struct {
	Date  string
	Value int32
}

// SummaryOf says how somebody stands in a kata.
func SummaryOf(records people.Katas, kata *Kata) Summary {
	record := records[kata.ID]
	summary := Summary{
		Kata:     kata,
		Passes:   record.Passes(),
		Mastered: HasMastered(records, kata),
		Best:     record.Best,
		Belt:     BeltOf(records),
		Plot:     plotOf(records, kata),
	}
	for _, try := range record.Recent {
		summary.Recent = append(summary.Recent, try.Passed)
	}
	return summary
}

// Today says how somebody stands in today's kata. That is the first one that they have not mastered, or else the one
// that they have left alone for longest.
func Today(records people.Katas) Summary {
	for _, kata := range Katas {
		if !HasMastered(records, kata) {
			return SummaryOf(records, kata)
		}
	}
	lastPlayed := func(a, b *Kata) int { return cmp.Compare(lastDay(records[a.ID]), lastDay(records[b.ID])) }
	return SummaryOf(records, slices.MinFunc(Katas, lastPlayed))
}

func lastDay(record people.KataRecord) string {
	if len(record.Days) == 0 {
		return ""
	}
	return record.Days[len(record.Days)-1].Date
}

// BeltOf is the belt of the longest chain that somebody has mastered, from 1 to BeltCount, or else 0.
func BeltOf(records people.Katas) (belt int) {
	for _, kata := range Katas {
		if records[kata.ID].Mastered {
			belt = max(belt, kata.Belt())
		}
	}
	return belt
}

// HasMastered reports whether somebody has mastered a kata. A longer chain stands for all the shorter ones.
func HasMastered(records people.Katas, kata *Kata) bool {
	if kata.Kind == Chain {
		return BeltOf(records) >= kata.Belt()
	}
	return records[kata.ID].Mastered
}

// plotOf returns the plot of a kata. All the chain katas share their days, so that the line goes on from belt to belt.
func plotOf(records people.Katas, kata *Kata) Plot {
	const tenths, percent = 10, 100
	plot := Plot{Goal: percent * people.KataPasses / people.KataWindow}
	if kata.Kind == Chain {
		plot = Plot{Chains: true, Goal: tenths * kata.Links}
	}

	type total struct{ tries, value int64 }
	totals := map[string]total{}
	for _, other := range Katas {
		if other != kata && (!plot.Chains || other.Kind != Chain) {
			continue
		}
		for _, day := range records[other.ID].Days {
			sum := totals[day.Date]
			sum.tries += int64(day.Tries)
			if plot.Chains {
				sum.value += tenths * int64(day.Links)
			} else {
				sum.value += percent * int64(day.Passes)
			}
			totals[day.Date] = sum
		}
	}

	dates := slices.Sorted(maps.Keys(totals))
	for _, date := range dates[max(len(dates)-PlotDays, 0):] {
		sum := totals[date]
		rounded := (sum.value + sum.tries/2) / sum.tries
		plot.Days = append(plot.Days, Day{Date: date, Value: int32(rounded)})
	}
	return plot
}
