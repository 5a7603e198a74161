package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/logic/turns"
)

// trace finds what one change has left in the stored data.
type trace struct {
	what string
	// count is how often the change is there. It must never be more than once.
	count func(*settings.Saved) int
	// promised is set once the copy has been told that the change is saved. It must then be there.
	promised bool
	// undone is set once any copy has taken the change back. It then need not be there.
	undone bool
}

// chaos is two running copies of the game with one folder, on a disk that fails.
type chaos struct {
	t       *testing.T
	random  logic.Rand
	home    *Store
	copies  [2]*runningCopy
	traces  []*trace
	matches map[people.ID][]*trace
	serial  int // makes each change unlike any other
}

type runningCopy struct {
	saver   *Saver
	saved   settings.Saved
	ids     people.IDSource
	untold  []*trace
	players []people.ID
}

var errKilled = errors.New("killed")

// brokenMark is what a slip in an editor has put before a file.
const brokenMark = "},"

// launch starts a copy. As the game does, it makes people of the names that it needs.
func (c *chaos) launch() *runningCopy {
	s := anotherCopy(c.home)
	s.replace = c.unreliably
	r := &runningCopy{saver: newSaver(s)}
	r.saved, _ = s.LoadSaved()
	r.ids.Run = r.saver.RunID()
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		index := slices.IndexFunc(r.saved.People.People, func(p people.Person) bool { return strings.HasPrefix(p.Name, name) })
		if index >= 0 {
			r.players = append(r.players, r.saved.People.People[index].ID)
			continue
		}
		id := r.ids.Next()
		r.players = append(r.players, id)
		r.change(people.Change{Add: &people.Add{ID: id, Name: name, Kit: loadout.NewKit(logic.Mofu)}})
		c.expect(r, "person "+name, func(s *settings.Saved) int { return once(s.People.Person(id) != nil) })
	}
	return r
}

// unreliably fails some writes, and kills the copy just before or just after others.
func (c *chaos) unreliably(path string, fill func(io.Writer) error) error {
	switch c.random.Intn(16) {
	case 0, 1, 2:
		return draftError{syscall.ENOSPC}
	case 3:
		panic(errKilled)
	case 4:
		must(c.t, replace(path, fill))
		panic(errKilled)
	}
	return replace(path, fill)
}

func once(there bool) int {
	if there {
		return 1
	}
	return 0
}

func (r *runningCopy) change(changes ...people.Change) {
	for _, change := range changes {
		r.saved.People.Apply(change)
	}
	r.saver.ChangePeople(changes)
}

func (c *chaos) expect(r *runningCopy, what string, count func(*settings.Saved) int) *trace {
	expected := &trace{what: fmt.Sprintf("%s (change %d)", what, c.serial), count: count}
	c.traces = append(c.traces, expected)
	r.untold = append(r.untold, expected)
	return expected
}

// save gives a copy one try at its backlog. One that is killed is launched again.
func (c *chaos) save(which int) {
	defer func() {
		if cause := recover(); cause != nil {
			if err, isError := cause.(error); !isError || !errors.Is(err, errKilled) {
				panic(cause)
			}
			c.copies[which] = c.launch()
		}
	}()
	r := c.copies[which]
	if r.saver.saveBacklog() {
		for _, told := range r.untold {
			told.promised = true
		}
		r.untold = nil
	}
}

func (c *chaos) playEvening(r *runningCopy) {
	roster := &r.saved.People
	next := &people.Evening{Goal: turns.MaxGoal, Seats: int32(2 + c.random.Intn(3))}
	if present := roster.Evening(); present != nil {
		next = present.Clone()
	} else {
		for _, id := range r.players {
			must(c.t, next.Join(people.Entrant{Player: people.Player{Person: id}, Kit: loadout.NewKit(logic.Mofu)}))
		}
		must(c.t, next.Join(people.Entrant{Player: next.Unnamed(match.Human), Kit: loadout.NewKit(logic.Mofu)}))
	}
	order, _ := next.State().Next()
	logic.Shuffle(&c.random, order)
	seed := uint64(c.serial)
	name := r.saver.SaveReplay(shortReplay(c.t, seed))
	result := people.Match{ID: r.ids.Next(), Sides: make([]people.Side, len(order))}
	for i, number := range order {
		result.Sides[i] = people.Side{Player: next.Entrant(number).Player, Replay: name}
	}
	step := people.Step{Step: turns.Decided(order, [logic.MaxSeats]uint8{1, 2, 3, 4}), Match: result.ID}
	must(c.t, next.Take(step))
	r.change(people.Change{Record: &result}, roster.Keeping(next, r.ids.Next()))

	recorded := c.expect(r, "match", func(s *settings.Saved) (count int) {
		isStranger := func(side people.Side) bool { return side.Person != people.Guest && s.People.Person(side.Person) == nil }
		for _, m := range s.People.Matches {
			count += once(m.ID == result.ID && len(m.Sides) == len(order) && !slices.ContainsFunc(m.Sides, isStranger))
		}
		return count
	})
	stepped := c.expect(r, "step of an evening", func(s *settings.Saved) int {
		return once(slices.ContainsFunc(s.People.Evenings, func(e people.Evening) bool { return slices.Contains(e.Steps, step) }))
	})
	c.matches[result.ID] = []*trace{recorded, stepped}
	c.expect(r, "replay", func(*settings.Saved) (count int) {
		for _, file := range listReplays(c.t, c.home) {
			stored, err := c.home.LoadReplay(replay.File{Name: file.Name})
			must(c.t, err)
			count += once(stored.Rounds[0].Seed == seed)
		}
		return count
	})
}

// playInAGroup records a match of three or four. Its winner takes a harder dial against the CPU in it.
func (c *chaos) playInAGroup(r *runningCopy) {
	cpu := people.Player{Who: match.Rival(logic.Character(1+c.serial%8), logic.GradeOf(1+c.serial/8%match.CPULevels))}
	players := []people.Player{{Person: r.players[0]}, {Person: r.players[1]}, {Person: r.players[2]}}
	logic.Shuffle(&c.random, players)
	players = append(players[:2+c.random.Intn(2)], cpu)

	result := people.Match{ID: r.ids.Next()}
	inTeams := c.random.Intn(2) == 0
	for i, player := range players {
		side := people.Side{Player: player, Place: uint8(i + 1)}
		if inTeams {
			side.Place = uint8(1 + i/2)
			side.Team = []match.Team{match.Sun, match.Bolt}[i/2]
		}
		result.Sides = append(result.Sides, side)
	}
	turn := people.DialTurn{Player: players[0], Against: &cpu, Was: match.EvenDial, Now: match.LeastHelp}
	turned := people.TurnDials{Match: result.ID, Turns: []people.DialTurn{turn}}
	r.change(people.Change{Record: &result}, people.Change{TurnDials: &turned})

	c.expect(r, "match of a group", func(s *settings.Saved) (count int) {
		for _, m := range s.People.Matches {
			if m.ID == result.ID && len(m.Sides) == len(players) && m.Sides[1].Team == result.Sides[1].Team {
				count += len(m.Turned)
			}
		}
		return count
	})
	c.expect(r, "harder dial", func(s *settings.Saved) int {
		winner := s.People.Person(players[0].Person)
		return once(winner != nil && winner.HarderAgainst(cpu) == match.LeastHelp)
	})
}

func (c *chaos) undo(r *runningCopy) {
	changes := r.saved.People.Undoing(r.ids.Next())
	if changes == nil {
		return
	}
	struck := changes[0].Strike
	r.change(changes...)
	for _, undone := range c.matches[struck] {
		undone.undone = true
	}
	c.expect(r, "undo", func(s *settings.Saved) int {
		return once(!slices.ContainsFunc(s.People.Matches, func(m people.Match) bool { return m.ID == struck }))
	})
}

// playAlone makes one change to a person's progress, to the scores or to the positions.
func (c *chaos) playAlone(r *runningCopy) {
	id := r.players[c.random.Intn(len(r.players))]
	serial := c.serial
	label := fmt.Sprint(serial)
	switch c.random.Intn(6) {
	case 0:
		r.change(people.Change{EarnStars: &people.EarnStars{Person: id, Exercise: label, Stars: 1}})
		c.expect(r, "stars", func(s *settings.Saved) int { return int(s.People.ProgressOf(id).Stars[label]) })
	case 1:
		r.change(people.Change{AddToTrend: &people.AddToTrend{Person: id, Trend: label}})
		c.expect(r, "trend", func(s *settings.Saved) int { return len(s.People.Trends(id)[label].Recent) })
	case 2:
		// Each match lasts a different power of two, so the run's time shows which ones it holds.
		run := func(s *settings.Saved) people.Run { return s.People.ProgressOf(id).Journeys.On(people.Road{}, 0).Run }
		r.change(people.Change{Encounter: &people.Encounter{Person: id, Before: run(&r.saved), Won: c.random.Intn(2) == 0, Ticks: 1 << serial}})
		c.expect(r, "encounter", func(s *settings.Saved) int { return int(run(s).Ticks >> serial & 1) })
	case 3:
		name := r.saved.People.NameOf(id)[:2] + label
		name = strings.Replace(name, "An", "Ann", 1)
		r.change(people.Change{Rename: &people.Rename{Person: id, Name: name}})
		c.expect(r, "rename", func(s *settings.Saved) int { return once(strings.ContainsAny(s.People.NameOf(id), "0123456789")) })
	case 4:
		r.saver.ChangeScores(settings.ScoreChange{Add: &settings.AddScore{Game: "puyo", Rules: label}})
		c.expect(r, "score", func(s *settings.Saved) int { return len(s.Scores.Best("puyo", label)) })
	case 5:
		r.saver.ChangePositions(settings.PositionChange{Save: settings.Position{Name: label, Link: "https://www.puyop.com/s/18"}})
		c.expect(r, "position", func(s *settings.Saved) int { return once(s.Positions.Link(label) != "") })
	}
}

// setBroken puts a slip into a shared file, or takes it out.
func (c *chaos) setBroken(path string, broken bool) {
	data, err := os.ReadFile(path)
	if err != nil {
		return
	}
	text := strings.TrimPrefix(string(data), brokenMark)
	if broken {
		text = brokenMark + text
	}
	put(c.t, path, text)
}

func TestTwoCopiesOnAFailingDiskLoseNothingThatTheyWereToldIsSaved(t *testing.T) {
	const actions = 60 // An encounter needs a bit of an int64 for each.
	promises := 0
	for seed := range uint64(40) {
		c := &chaos{t: t, random: logic.NewRand(seed, logic.PieceStream), home: newStore(t), matches: map[people.ID][]*trace{}}
		c.copies = [2]*runningCopy{c.launch(), c.launch()}
		files := []string{c.home.PeoplePath(), c.home.PeoplePath(), c.home.ScoresPath(), c.home.PositionsPath()}
		for c.serial = range actions {
			which := c.random.Intn(2)
			switch c.random.Intn(13) {
			case 0, 1:
				c.playEvening(c.copies[which])
			case 2:
				c.undo(c.copies[which])
			case 3, 4, 5:
				c.playAlone(c.copies[which])
			case 6:
				c.playInAGroup(c.copies[which])
			case 7:
				c.setBroken(files[c.random.Intn(len(files))], c.random.Intn(2) == 0)
			default:
				c.save(which)
			}
		}

		for _, path := range files {
			c.setBroken(path, false)
		}
		stored := loadSaved(t, c.home)
		for _, expected := range c.traces {
			count := expected.count(stored)
			if count > 1 || count == 0 && expected.promised && !expected.undone {
				t.Errorf("seed %d: the %s is stored %d times", seed, expected.what, count)
			}
			promises += once(expected.promised)
		}
	}
	if promises < 500 {
		t.Errorf("only %d changes were ever saved, so the test shows little", promises)
	}
}
