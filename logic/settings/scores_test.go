package settings

import (
	"slices"
	"testing"

	"rensa/logic/people"
)

func solo(score Score) AddScore { return AddScore{Game: "puyo", Rules: "solo", Score: score} }

func scoresOf(results ...Score) *Scores {
	var scores Scores
	for _, result := range results {
		scores.Apply(ScoreChange{Add: new(solo(result))})
	}
	return &scores
}

func wantBest(t *testing.T, scores *Scores, want ...Score) {
	t.Helper()
	if got := scores.Best("puyo", "solo"); !slices.Equal(got, want) {
		t.Errorf("the best are %v, want %v", got, want)
	}
}

func TestATableKeepsTheTenBestAndTheEarlierOfEquals(t *testing.T) {
	var scores Scores
	for points := range int64(ScoresPerTable + 2) {
		add := solo(Score{Points: points})
		equal(t, "place of a new best", scores.Place(add), 0)
		scores.Apply(ScoreChange{Add: &add})
	}
	equal(t, "place of an equal of the last", scores.Place(solo(Score{Points: 2})), -1)
	equal(t, "place of an equal of the first", scores.Place(solo(Score{Points: 11})), 1)
	equal(t, "length", len(scores.Best("puyo", "solo")), ScoresPerTable)
}

func TestANameIsPutToOneResultOnly(t *testing.T) {
	own := Score{Name: "P1", Points: 5}
	other := Score{Name: "Other", Points: 5}
	scores := scoresOf(own, other)
	scores.Apply(ScoreChange{Sign: &SignScore{Game: "puyo", Rules: "solo", Score: own, Name: "Kim"}})
	wantBest(t, scores, Score{Name: "Kim", Points: 5}, other)
}

func TestResultsFollowTheirPersonToANewName(t *testing.T) {
	const ann, namesake people.ID = "ann", "deleted"
	scores := scoresOf(
		Score{Person: ann, Name: "Annie", Points: 4},
		Score{Name: "Ann", Points: 3},
		Score{Person: namesake, Name: "Ann", Points: 2},
	)
	scores.Apply(ScoreChange{Rename: &RenameScorer{Person: ann, From: "Ann", To: "Zoë"}})
	wantBest(t, scores,
		Score{Person: ann, Name: "Zoë", Points: 4},
		Score{Person: ann, Name: "Zoë", Points: 3},
		Score{Person: namesake, Name: "Ann", Points: 2},
	)
}

func TestAPositionThatAnotherCopySavedIsNeitherReplacedNorRemoved(t *testing.T) {
	theirs := Position{Name: "GTR", Link: "theirs"}
	positions := Positions{Saved: []Position{theirs}}
	positions.Apply(PositionChange{Remove: Position{Name: "GTR", Link: "old"}, Save: Position{Name: "GTR", Link: "ours"}})
	if want := []Position{theirs, {Name: "GTR 2", Link: "ours"}}; !slices.Equal(positions.Saved, want) {
		t.Errorf("the positions are %v, want %v", positions.Saved, want)
	}
}
