package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
)

// display says whether a command opens a window, where people can play.
type display bool

const (
	headless   display = false
	withWindow display = true
)

// defaultSeed makes a run without a window repeatable.
const defaultSeed = 1

// setupFlags are the flags that describe a match.
type setupFlags struct {
	invocation *invocation
	display    display

	mode       match.Mode
	games      [logic.MaxSeats]match.Game
	rules      [logic.MaxSeats]string // empty for the default
	players    [logic.MaxSeats]match.Who
	bots       [logic.MaxSeats]string // the path of each player that is another program
	allowsBots bool                   // the command accepts other programs as players
	handicap   [logic.MaxSeats]int
	dial       [logic.MaxSeats]match.Dial
	firstTo    int
	field      string
	cast       [logic.MaxSeats]logic.Character
	stage      logic.Stage
	seed       uint64

	// ruleFlags is how many of the command's first flags affect play. Those for the cast and the stage follow them.
	ruleFlags int
}

// addSetupFlags defines the flags that describe a match.
func (c *invocation) addSetupFlags(d display) *setupFlags {
	f := &setupFlags{invocation: c, display: d, firstTo: match.DefaultFirstTo}
	player := match.Human
	if d == headless {
		player = match.Random
		f.seed = defaultSeed
	}
	const perSeat = "; a,b differs by seat"

	c.flag("mode", "the `MODE`: versus (default), solo or training", into(&f.mode, match.ParseMode))
	c.flag("game", "the `GAME`, by default the first of "+strings.Join(match.GameNames(), ", ")+perSeat,
		bySeat(&f.games, match.ParseGame))
	c.flag("rules", "the `RULES`: a preset or a FILE.toml"+perSeat, f.setRules)
	for seat := range f.players {
		f.addPlayerFlag(seat, player)
	}
	c.flag("handicap", "start with `ROWS` of garbage"+perSeat, bySeat(&f.handicap, between(0, match.MaxGarbageRows)))
	c.flag("dial", "the handicap's `STEP`, from 1 (most help) to 5; 3 changes nothing"+perSeat,
		bySeat(&f.dial, match.ParseDial))
	c.numberFlag(&f.firstTo, "first-to", 1, match.MaxFirstTo,
		fmt.Sprintf("`N` rounds win a match (default %d)", f.firstTo))
	c.textFlag(&f.field, "field", "start from the field in `FILE|LINK`; for tetro, that is a fumen")
	c.addSeedFlag(&f.seed)
	f.ruleFlags = len(c.command.Flags)

	c.flag("character", "the `NAME`: "+strings.Join(logic.CharacterNames[1:], ", ")+perSeat,
		bySeat(&f.cast, logic.ParseCharacter))
	c.flag("stage", "the `NAME`: "+strings.Join(logic.StageNames[1:], ", "), into(&f.stage, logic.ParseStage))
	return f
}

// addPlayerFlag defines the flag, such as --p1, that says who plays a seat.
func (f *setupFlags) addPlayerFlag(seat int, byDefault match.Who) {
	f.players[seat] = byDefault
	name := fmt.Sprintf("p%d", seat+1)
	help := fmt.Sprintf("`WHO` plays seat %d: human, idle, random, cpu:1 to cpu:%d, "+
		"a character and a level such as keko:2, or under simulate bot:PATH (default %s)",
		seat+1, match.CPULevels, byDefault)
	f.invocation.flag(name, help, func(who string) error { return f.setPlayer(seat, who) })
}

func (f *setupFlags) setPlayer(seat int, who string) (err error) {
	kind, path, _ := strings.Cut(who, ":")
	switch {
	case !strings.EqualFold(strings.TrimSpace(kind), match.Bot.String()):
		f.players[seat], err = match.ParseWho(who)
	case !f.allowsBots:
		err = errors.New("a bot plays only under simulate: record its rounds there, and watch the replay")
	case path == "":
		err = errors.New("a bot needs its program, as in bot:./mybot")
	default:
		f.players[seat] = match.Bot
		f.bots[seat] = path
	}
	return err
}

func (c *invocation) addSeedFlag(seed *uint64) {
	c.flag("seed", "the number `N` that decides the pieces", func(text string) (err error) {
		*seed, err = strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("%q is not a whole number from 0 to %d", text, uint64(math.MaxUint64))
		}
		return nil
	})
}

// bySeat makes the setter of a flag that takes "a" for both seats, or "a,b" for one each.
func bySeat[T comparable](seats *[logic.MaxSeats]T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		parts := strings.Split(text, ",")
		if len(parts) > len(seats) {
			return errors.New("give one value for both seats, or two as a,b")
		}
		for seat := range seats {
			part := parts[seat%len(parts)]
			seats[seat], err = parse(strings.TrimSpace(part))
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// setup reads the files that the flags name, and returns a set-up that can be played.
func (f *setupFlags) setup() (*match.Setup, error) {
	setup := &match.Setup{Mode: f.mode, FirstTo: int32(f.firstTo), Stage: f.stage}
	rules, err := f.seatRules(setup.Boards())
	if err != nil {
		return nil, err
	}
	for seat := range setup.Boards() {
		setup.Seats[seat] = match.Seat{
			Rules:       rules[seat],
			Who:         f.players[seat],
			Character:   f.cast[seat],
			GarbageRows: int32(f.handicap[seat]),
			Dial:        f.dial[seat],
		}
	}

	if f.display == headless && setup.People() > 0 {
		return nil, noWindowFor(f.invocation)
	}
	if f.field != "" {
		if err := f.invocation.startFrom(setup, f.field); err != nil {
			return nil, err
		}
	}
	if err := setup.Check(); err != nil {
		return nil, usageError{err}
	}
	return setup, nil
}

// noWindowFor is the error for a human player in a command that has no window.
func noWindowFor(c *invocation) error {
	return usageError{fmt.Errorf("%s has no window for a human to play in: use idle, random or cpu:N", c.command.Name)}
}
