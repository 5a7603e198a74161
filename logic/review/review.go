// Package review says how a recorded round went, and why it was lost.
//
// Start reading at Job. It plays the recording back, samples the plots, and shows every tick to a coach for each seat.
// The coaches are in the packages below this one, and what they find is described in the package finding.
package review

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

// Samples is the number of points in each plot. They are spread evenly over the round.
const Samples = 60

// ticksPerStep is how much of the recording one step of a job plays back.
const ticksPerStep = logic.TicksPerSecond

// Side is the review of one seat.
type Side struct {
	// Standing is the game's own measure at each sample: the length of the chain held in puyo, the
	// height of the stack in tetro, the depth in drill, and the percent of the front board's rows that are free in swap.
	Standing []int32
	// Garbage is the most that waited above the board since the sample before, held or not. In swap and in a boss fight
	// it counts puyos.
	Garbage []int32
	// Chance is the seat's chance to win at each sample. It is nil where chance.Covers says that there is none to give.
	Chance []chance.Chance

	finding.Report
}

// Round reviews each seat of a recorded round, all at once.
func Round(setup *match.Setup, recording *replay.Recording) []Side {
	job := Start(setup, recording)
	for done := false; !done; {
		done = job.Step()
	}
	return job.Sides()
}

// SampleTick is the tick of a recorded round at which a sample of the plots is taken. Samples are counted from 0.
func SampleTick(setup *match.Setup, recording *replay.Recording, sample int) int32 {
	start := setup.Countdown()
	return start + (recording.Ticks-start)*int32(sample+1)/Samples
}

// Job is the review of a round, cut into steps that are each much shorter than a frame.
// A job that is no longer wanted can simply be dropped.
type Job struct {
	setup    *match.Setup
	playback *replay.Playback
	events   logic.Events
	judge    *chance.Judge // nil if there is no chance to give
	scout    *chance.Scout
	held     heldChains
	coaches  []finding.Coach
	sides    []Side

	sampled  int // the samples that have been taken
	reported int // the seats whose coach has finished
}

// Start begins the review of a recorded round.
func Start(setup *match.Setup, recording *replay.Recording) *Job {
	j := &Job{
		setup:    setup,
		playback: replay.NewPlayback(setup, recording),
		judge:    chance.NewJudge(setup),
		scout:    chance.NewScout(setup),
	}
	for seat := range j.playback.Round.Boards() {
		side := Side{Standing: make([]int32, Samples), Garbage: make([]int32, Samples)}
		if j.judge != nil {
			side.Chance = make([]chance.Chance, Samples)
		}
		j.sides = append(j.sides, side)
		j.coaches = append(j.coaches, newCoach(setup, seat))
	}
	return j
}

// Step does the next small part of the work, and reports whether all is done.
func (j *Job) Step() (done bool) {
	switch {
	case j.sampled < Samples:
		j.playOn()
	case j.reported < len(j.sides):
		j.think()
	}
	return j.reported == len(j.sides)
}

// Sides returns the review of each seat. It is whole once Step has reported that all is done.
func (j *Job) Sides() []Side { return j.sides }

// playOn plays back a little more of the recording, and takes the next sample if it gets there.
func (j *Job) playOn() {
	round := j.playback.Round
	end := SampleTick(j.setup, j.playback.Recording, j.sampled)
	for range ticksPerStep {
		if round.Tick >= end || j.playback.Ended() {
			j.sample()
			return
		}
		j.playTick()
	}
}

func (j *Job) playTick() {
	round := j.playback.Round
	j.events.Reset()
	j.playback.Step(&j.events)
	j.scout.Watch(round)
	j.held.watch(round, j.events.List)

	for seat, coach := range j.coaches {
		coach.Watch(round, j.events.List)
		most := &j.sides[seat].Garbage[j.sampled]
		*most = max(*most, round.ExactTray(seat).WithHeld())
	}
}

func (j *Job) sample() {
	round := j.playback.Round
	for seat := range j.sides {
		j.sides[seat].Standing[j.sampled] = standing(round, seat, &j.held)
	}
	if j.judge != nil {
		chances := j.judge.Chances(round, j.scout.Strengths())
		for seat := range j.sides {
			j.sides[seat].Chance[j.sampled] = chances[seat]
		}
	}
	j.sampled++
}

// think lets the first coach that has not finished go on.
func (j *Job) think() {
	coach := j.coaches[j.reported]
	if coach.Think() {
		j.sides[j.reported].Report = coach.Report(j.playback.Round)
		j.reported++
	}
}
