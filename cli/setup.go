package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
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
	boss       boss.Terms
	swap       bool // --mode named Swap, which is versus with that game in every seat
	games      [logic.MaxSeats]match.Game
	rules      [logic.MaxSeats]string // empty for the default
	players    [logic.MaxSeats]match.Who
	bots       [logic.MaxSeats]string // the path of each player that is another program
	allowsBots bool                   // the command accepts other programs as players
	handicap   [logic.MaxSeats]int
	dial       [logic.MaxSeats]match.Dial
	teams      [logic.MaxSeats]int // labels, which are equal for mates
	firstTo    int
	field      string
	cast       [logic.MaxSeats]logic.Character
	stage      logic.Stage
	seed       uint64

	lists []seatList // the flags that were given a value for each seat

	// ruleFlags is how many of the command's first flags only a match can use. Those for the cast and the stage follow.
	ruleFlags int
}

// addSetupFlags defines the flags that describe a match.
func (c *invocation) addSetupFlags(d display) *setupFlags {
	f := &setupFlags{invocation: c, display: d, firstTo: match.DefaultFirstTo}
	f.boss = defaultBoss
	player := match.Human
	if d == headless {
		player = match.Random
		f.seed = defaultSeed
	}
	const perSeat = "; a list such as a,b has a value for each seat"

	c.flag("mode", "the `MODE`: versus (default), solo, training, swap for versus on two boards in turn, "+
		"or boss for all seats against a giant", f.setMode)
	f.addBossFlags()
	c.flag("game", "the `GAME`, by default the first of "+strings.Join(match.GameNames(), ", ")+perSeat,
		bySeat(f, "game", &f.games, match.ParseGame))
	c.flag("rules", "the `RULES`: a FILE.toml or a preset ("+describePresets()+")"+perSeat, f.setRules)
	for seat := range f.players {
		f.addPlayerFlag(seat, player)
	}
	c.flag("teams", "a `LIST` such as 1,1,2,2, in which seats with the same number are a team",
		bySeat(f, "teams", &f.teams, between(1, logic.MaxSeats)))
	c.flag("handicap", "start with `ROWS` of garbage"+perSeat,
		bySeat(f, "handicap", &f.handicap, between(0, match.MaxGarbageRows)))
	c.flag("dial", "the handicap's `STEP`: little (for a small child), or from 1 (most help) to 5; 3 changes nothing"+perSeat,
		bySeat(f, "dial", &f.dial, match.ParseDial))
	c.numberFlag(&f.firstTo, "first-to", 1, match.MaxFirstTo,
		fmt.Sprintf("`N` rounds win a match (default %d)", f.firstTo))
	c.textFlag(&f.field, "field", "start from the field in `FILE|LINK`; for tetro, that is a fumen")
	c.addSeedFlag(&f.seed)
	f.ruleFlags = len(c.command.Flags)

	c.flag("character", "the `NAME`: "+strings.Join(logic.CharacterNames[1:], ", ")+
		"; under fever it decides the drop set and the power"+perSeat,
		bySeat(f, "character", &f.cast, logic.ParseCharacter))
	c.flag("stage", "the `NAME`: "+strings.Join(logic.StageNames[1:], ", "), into(&f.stage, logic.ParseStage))
	return f
}

// setMode takes the value of --mode.
func (f *setupFlags) setMode(text string) error {
	names := []string{
		match.Versus.String(), match.Solo.String(), match.Training.String(), match.Boss.String(), match.Swap.String(),
	}
	mode, err := logic.ParseName[match.Mode]("mode", text, names)
	if err != nil {
		return err
	}

	f.swap = names[mode] == match.Swap.String()
	f.mode = mode
	if f.swap {
		f.mode = match.Versus
	}
	return nil
}

// addPlayerFlag defines the flag, such as --p1, that says who plays a seat.
func (f *setupFlags) addPlayerFlag(seat int, byDefault match.Who) {
	f.players[seat] = byDefault
	help := fmt.Sprintf("`WHO` plays seat %d: human, idle, random, cpu:1 to cpu:%d, "+
		"a character and a level such as keko:2, or under simulate bot:PATH (default %s)",
		seat+1, match.CPULevels, byDefault)
	if seat == 1 {
		help += "; in a boss fight, the seat exists only if this flag names its player"
	}
	if seat >= match.MinVersusSeats {
		help = fmt.Sprintf("`WHO` plays seat %d, which exists only if this flag names its player", seat+1)
	}
	f.invocation.flag(playerFlag(seat), help, func(who string) error { return f.setPlayer(seat, who) })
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

// setup returns a set-up that can be played at this computer.
func (f *setupFlags) setup() (*match.Setup, error) {
	setup, err := f.terms()
	if err != nil {
		return nil, err
	}
	for seat := range setup.Boards() {
		setup.Seats[seat].SettleBuild()
	}
	return setup, nil
}

// terms reads the files that the flags name, and returns a set-up that can be played. A seat without a character may
// still take a drop set and a power from one that it is given later, as it is in the online lobby.
func (f *setupFlags) terms() (*match.Setup, error) {
	setup := &match.Setup{Mode: f.mode, FirstTo: int32(f.firstTo), Stage: f.stage}
	if err := f.chooseBoss(setup); err != nil {
		return nil, err
	}
	if err := f.countSeats(setup); err != nil {
		return nil, usageError{err}
	}
	teams, err := f.seatTeams(setup)
	if err != nil {
		return nil, usageError{err}
	}
	if err := f.chooseSwap(setup.Boards()); err != nil {
		return nil, err
	}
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
			Team:        teams[seat],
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
	if err := cmp.Or(setup.Check(), checkHandicaps(setup)); err != nil {
		return nil, usageError{err}
	}
	return setup, nil
}

// chooseSwap gives every seat the game Swap, if --mode asks for it.
func (f *setupFlags) chooseSwap(boards int) error {
	if !f.swap {
		return nil
	}
	for seat := range boards {
		if f.invocation.command.IsSet("game") && f.games[seat] != match.Swap {
			return wrongUsage("in swap every seat plays both puyo and tetro: leave out --game")
		}
		f.games[seat] = match.Swap
	}
	return nil
}

// checkHandicaps refuses rows of garbage for a board on which a ready-made chain would replace them at once.
func checkHandicaps(setup *match.Setup) error {
	for _, seat := range setup.Playing() {
		if seat.GarbageRows > 0 && seat.Rules.FeverMode() == puyo.EndlessFever {
			return fmt.Errorf("the rules %s begin with a ready-made chain, so they take no --handicap: use --dial",
				seat.Rules.Name)
		}
	}
	return nil
}

// noWindowFor is the error for a human player in a command that has no window.
func noWindowFor(c *invocation) error {
	return usageError{fmt.Errorf("%s has no window for a human to play in: use idle, random or cpu:N", c.command.Name)}
}
