package main

import (
	"os"
	"path/filepath"

	"rensa/logic"
	"rensa/logic/replay"
	"rensa/logic/review/chance"
	"rensa/logic/review/chance/corpus"
)

// An episode is one round as the network sees it.
type episode struct {
	kind    string
	seats   int
	mates   [logic.MaxSeats]logic.SeatSet
	winners logic.SeatSet
	moments []moment
}

type moment struct {
	inPlay logic.SeatSet
	inputs []chance.Inputs // by seat
}

// peoplePercent is the rounds whose players the scout has to rate, so that the network learns to bear its mistakes.
const peoplePercent = 30

// gather returns an episode for each lesson of the kinds that somebody won. It records those that the folder lacks.
func gather(folder string, kinds []corpus.Kind) (episodes []*episode, err error) {
	for _, kind := range kinds {
		for i := range uint64(kind.Lessons) {
			seed := corpus.FirstLessonSeed + i
			round, played, err := kind.Load(os.DirFS(folder), seed)
			if err == nil && played {
				err = keep(round, filepath.Join(folder, kind.Path(seed)))
			}
			if err != nil {
				return nil, err
			}

			if corpus.Winners(round) != 0 {
				random := logic.NewRand(seed, logic.GarbageStream)
				episodes = append(episodes, newEpisode(kind.Name, round, random.Chance(peoplePercent)))
			}
		}
	}
	return episodes, nil
}

func keep(round *replay.Replay, path string) error {
	file, err := round.Encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}

func newEpisode(kind string, round *replay.Replay, asPeople bool) *episode {
	e := &episode{kind: kind, seats: round.Setup.Boards(), winners: corpus.Winners(round)}
	for seat := range e.seats {
		e.mates[seat] = round.Setup.Mates(seat)
	}

	judge := chance.NewJudge(&round.Setup)
	for r, strengths := range corpus.Moments(round, logic.TicksPerSecond, asPeople) {
		inputs := judge.Describe(r, strengths)
		kept := append([]chance.Inputs(nil), inputs[:e.seats]...)
		e.moments = append(e.moments, moment{inPlay: chance.InPlay(r), inputs: kept})
	}
	return e
}

// bySeat has a number for each seat.
type bySeat [logic.MaxSeats]float32

// outcome is 1 for each winner, and 0 for each other seat.
func (e *episode) outcome() (won bySeat) {
	for seat := range e.winners.All() {
		won[seat] = 1
	}
	return won
}

// chances gives each seat the sum of its team's shares.
func (e *episode) chances(shares *bySeat) (chances bySeat) {
	for seat := range e.seats {
		for mate := range e.mates[seat].All() {
			chances[seat] += shares[mate]
		}
	}
	return chances
}
