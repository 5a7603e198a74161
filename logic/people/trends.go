package people

import (
	"maps"
	"slices"
	"strings"

	"rensa/logic/match"
	"rensa/logic/tetro"
)

// TrendLength is how many recent results a Trend keeps.
const TrendLength = 50

// VersusTrend names the Trend of how many lines of garbage somebody sends per minute in matches of Blocks.
const VersusTrend = "versus"

// Trend is somebody's results at one kind of play.
type Trend struct {
	Recent []int64 `json:"recent"` // ticks in a race, and otherwise points; oldest first
	Best   int64   `json:"best"`
	// Splits holds the split times of the best race.
	Splits tetro.Splits `json:"splits,omitzero"`
}

// Trends has a Trend for each kind of play that somebody has finished. Its keys are VersusTrend and the names from
// SoloTrend.
type Trends map[string]Trend

// SoloTrend names the trend of solo games under some rules: "puyo/solo", or for Blocks just "sprint".
func SoloTrend(rules *match.Rules) string {
	if rules.Game == match.Tetro {
		return rules.Name
	}
	return rules.Game.String() + "/" + rules.Name
}

// SplitTrend takes the name of a Trend apart into its game and the rest.
func SplitTrend(name string) (game match.Game, rules string) {
	for game := range match.GameCount {
		if rules, found := strings.CutPrefix(name, game.String()+"/"); found {
			return game, rules
		}
	}
	return match.Tetro, name
}

// AddToTrend adds the result of a solo game to the player's recent results. A result with split times is the time of a
// race, where less is better.
type AddToTrend struct {
	Person ID           `json:"person,omitempty"`
	Trend  string       `json:"trend"`
	Result int64        `json:"result"`
	Splits tetro.Splits `json:"splits,omitzero"`
}

func (r *Roster) addToTrend(c AddToTrend) {
	if progress := r.progress(c.Person); progress != nil {
		progress.Trends.add(c.Trend, c.Result, c.Splits)
	}
}

// Trends returns the recent results of a person or of the guests, including those from the matches in Roster.Matches.
func (r *Roster) Trends(id ID) Trends {
	owner := r.mainID(id)
	trends := maps.Clone(r.ProgressOf(owner).Trends)
	for i := range r.Matches {
		for _, side := range r.Matches[i].Sides {
			if side.Attack.Counts && side.Attack.Owner == owner {
				trends.add(VersusTrend, side.Attack.Lines, tetro.Splits{})
			}
		}
	}
	return trends
}

// add appends a result to the named trend. It never writes to the old list of results, which a copy of the map may
// share.
func (t *Trends) add(name string, result int64, splits tetro.Splits) {
	if *t == nil {
		*t = Trends{}
	}
	trend := (*t)[name]
	better := result > trend.Best
	if splits != (tetro.Splits{}) {
		better = result < trend.Best
	}
	if better || len(trend.Recent) == 0 {
		trend.Best = result
		trend.Splits = splits
	}
	dropped := max(len(trend.Recent)+1-TrendLength, 0)
	trend.Recent = slices.Concat(trend.Recent[dropped:], []int64{result})
	(*t)[name] = trend
}
