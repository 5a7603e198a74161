package people

import (
	"maps"
	"slices"
	"strings"

	"rensa/logic/match"
	"rensa/logic/tetro"
)

// TrendLength is how many results a trend keeps.
const TrendLength = 50

// VersusTrend names the trend of the lines that somebody sends a minute in matches of Blocks.
const VersusTrend = "versus"

// Trend is somebody's results at one kind of play.
type Trend struct {
	Recent []int64 `json:"recent"` // ticks in a race, and otherwise points; oldest first
	Best   int64   `json:"best"`
	// Splits holds the split times of the best race.
	Splits tetro.Splits `json:"splits,omitzero"`
}

// Trends has one for each kind of play that somebody has finished, by its SoloTrend or VersusTrend name.
type Trends map[string]Trend

// SoloTrend names the trend of solo games under some rules: "puyo/solo", or for Blocks just "sprint".
func SoloTrend(rules *match.Rules) string {
	if rules.Game == match.Tetro {
		return rules.Name
	}
	return rules.Game.String() + "/" + rules.Name
}

// SplitTrend returns the game of a trend, and the rest of its name.
func SplitTrend(name string) (game match.Game, rules string) {
	for game := range match.GameCount {
		if rules, found := strings.CutPrefix(name, game.String()+"/"); found {
			return game, rules
		}
	}
	return match.Tetro, name
}

// AddToTrend enters the result of a solo game. One with splits is a race's, where less is better.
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

// Trends works out the trends of a person or of the guests, with the attacks of the roster's list of matches.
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

// add never writes to the old list of results, which a copy of the map may share.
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
