// Package rewards says what earns each coat, hat and look of pieces. All of it is worked out from what package people
// stores, so results from any earlier day count. Start reading at prizes, and then at Standing.
package rewards

import (
	"strconv"

	"rensa/logic"
)

// Measure is one of the things that are counted towards rewards.
type Measure uint8

// The measures.
const (
	Stars    Measure = iota // of lessons, puzzles and the adventure
	Belts                   // one for each finished course of School, and for each chain that is mastered in the Dojo
	Bosses                  // how many of the eight have been beaten
	Medals                  // one for each boss beaten on easy, two on normal and three on hard
	Trophies                // one for each evening won
	Matches                 // of versus, won or lost
	MeasureCount
)

// measureNames spell the measures in stored files.
var measureNames = [MeasureCount]string{"stars", "belts", "bosses", "medals", "trophies", "matches"}

// Counts says how much somebody has of each measure.
type Counts [MeasureCount]int

// Goal is a count to reach.
type Goal struct {
	Measure Measure
	Count   int
}

// GoalName names the goal in stored files, as "stars/3".
func (g Goal) GoalName() string { return measureNames[g.Measure] + "/" + strconv.Itoa(g.Count) }

// Prize is a goal with its reward.
type Prize struct {
	Goal
	Reward logic.Reward
}

// nextCoat stands in the table for the next coat of whichever character the earner plays.
var nextCoat = logic.Reward{}

func hat(hat logic.Hat) logic.Reward { return logic.Reward{Hat: hat} }

func pieces(look logic.PieceLook) logic.Reward { return logic.Reward{Pieces: look} }

// prizes has a row for every reward. Each way to play begins with a coat, and has hats of its own. A stored gift names
// its row by the goal, so the count of a row with a coat must not change.
var prizes = []Prize{
	{Goal{Stars, 3}, nextCoat},
	{Goal{Stars, 10}, hat(logic.StrawHat)},
	{Goal{Stars, 18}, nextCoat},
	{Goal{Stars, 30}, pieces(logic.CandyPieces)},
	{Goal{Stars, 45}, nextCoat},
	{Goal{Stars, 60}, hat(logic.FlowerCrown)},
	{Goal{Stars, 80}, nextCoat},
	{Goal{Stars, 110}, nextCoat},
	{Goal{Stars, 140}, pieces(logic.StarryPieces)},
	{Goal{Stars, 180}, nextCoat},
	{Goal{Stars, 240}, nextCoat},

	{Goal{Belts, 1}, hat(logic.Cap)},
	{Goal{Belts, 2}, nextCoat},
	{Goal{Belts, 3}, pieces(logic.KittenPieces)},
	{Goal{Belts, 5}, nextCoat},
	{Goal{Belts, 7}, hat(logic.WizardHat)},
	{Goal{Belts, 9}, nextCoat},
	{Goal{Belts, 11}, nextCoat},

	{Goal{Bosses, 1}, nextCoat},
	{Goal{Bosses, 2}, hat(logic.PirateHat)},
	{Goal{Bosses, 3}, nextCoat},
	{Goal{Bosses, 4}, pieces(logic.GemPieces)},
	{Goal{Bosses, 6}, nextCoat},
	{Goal{Bosses, 8}, hat(logic.TopHat)},

	{Goal{Medals, 12}, nextCoat},
	{Goal{Medals, 16}, nextCoat},
	{Goal{Medals, 20}, hat(logic.Halo)},

	{Goal{Trophies, 1}, hat(logic.PartyHat)},
	{Goal{Trophies, 2}, nextCoat},
	{Goal{Trophies, 3}, nextCoat},
	{Goal{Trophies, 5}, hat(logic.GoldCrown)},
	{Goal{Trophies, 8}, nextCoat},

	{Goal{Matches, 3}, nextCoat},
	{Goal{Matches, 10}, hat(logic.Bow)},
	{Goal{Matches, 20}, nextCoat},
	{Goal{Matches, 35}, hat(logic.Headphones)},
	{Goal{Matches, 50}, nextCoat},
	{Goal{Matches, 75}, hat(logic.ChefHat)},
	{Goal{Matches, 100}, nextCoat},
	{Goal{Matches, 150}, nextCoat},
}

// efforts says roughly how many minutes of play add one to each measure. It decides which goal is nearest.
var efforts = Counts{Stars: 1, Belts: 12, Bosses: 6, Medals: 6, Trophies: 60, Matches: 4}
