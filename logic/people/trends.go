package people

import (
	"slices"

	"rensa/logic/tetro"
)

// TrendLength is how many results a trend keeps.
const TrendLength = 50

// VersusTrend names that of the lines sent a minute. The others have the names of their rules.
const VersusTrend = "versus"

// Trend is somebody's results at one kind of Blocks.
type Trend struct {
	Recent []int64      `json:"recent"` // ticks in a race, and otherwise points; oldest first
	Best   int64        `json:"best"`
	Splits tetro.Splits `json:"splits,omitzero"` // of the best race
}

// Trends has one for each kind that somebody has played.
type Trends map[string]Trend

// Add enters a result. One with splits is a race's, where less is better.
func (t *Trends) Add(kind string, result int64, splits tetro.Splits) {
	if *t == nil {
		*t = Trends{}
	}
	trend := (*t)[kind]
	if race := splits != (tetro.Splits{}); len(trend.Recent) == 0 || race && result < trend.Best || !race && result > trend.Best {
		trend.Best, trend.Splits = result, splits
	}
	trend.Recent = append(slices.Clone(trend.Recent[max(len(trend.Recent)-TrendLength+1, 0):]), result)
	(*t)[kind] = trend
}

func (t Trends) check() error {
	for _, trend := range t {
		if slices.Min(append([]int64{trend.Best, int64(slices.Min(trend.Splits[:]))}, trend.Recent...)) < 0 {
			return errNegative
		}
	}
	return nil
}
