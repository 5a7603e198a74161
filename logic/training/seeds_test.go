package training

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// trainee plays a session through the buttons.
type trainee struct {
	*Session
	tb  testing.TB
	pad logic.Pad
	log []logic.Event
}

func (p *trainee) Buttons(logic.View) logic.Pad { return p.pad }

func newTrainee(tb testing.TB, preset string, character logic.Character) *trainee {
	rules, err := match.Preset(match.Puyo, preset)
	if err != nil {
		tb.Fatal(err)
	}
	rules.Puyo.HardDrop = true
	setup := &match.Setup{Mode: match.Training, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: rules, Who: match.Human, Character: character}

	p := &trainee{tb: tb}
	p.Session = New(setup, 1, func(_ *match.Setup, round *match.Round) match.Runner {
		return match.Runner{Round: round, Players: [logic.MaxSeats]logic.Player{p}}
	})
	p.SetGravity(false)
	return p
}

func onSeeds(tb testing.TB, links int32, grow bool) *trainee {
	p := newTrainee(tb, "endless", logic.Mofu)
	p.ChooseSeeds(links, grow)
	p.Begin(new(logic.Events))
	return p
}

func (p *trainee) tick(pad logic.Pad) {
	var events logic.Events
	p.pad = pad
	p.Step(&events, false)
	p.log = append(p.log, events.List...)
}

// drop taps the buttons and drops the piece, and waits for the next.
func (p *trainee) drop(buttons ...logic.Buttons) {
	for range puyo.HardDropGuard {
		p.tick(logic.Pad{})
	}
	for _, button := range append(buttons, logic.HardDrop) {
		p.tick(logic.Tap(button))
	}
	for p.placed() {
		p.tick(logic.Pad{})
	}
}

// fireMark puts the marked trigger on the field, as the editor would, and lets its chain run.
func (p *trainee) fireMark() {
	field := p.Field()
	trigger := p.SeedMark().Trigger
	field.Fill(trigger.Cells, trigger.Colour)
	p.fire(field)
}

func (p *trainee) fire(field puyo.Field) {
	p.board.SetField(field)
	p.board.Fire(1)
	p.fired = true
	for p.placed() {
		p.tick(logic.Pad{})
	}
}

func (p *trainee) result() puyo.SeedResult { return p.board.Visible().Fever.LastSeed }

// want checks the length of the last seed, the links that were fired in it, and the length of the seed in play.
func (p *trainee) want(links, fired, nextLinks int32) {
	p.tb.Helper()
	result := puyo.SeedResult{Links: links, Fired: fired}
	if p.result() != result || p.SeedLinks() != nextLinks || p.SeedMark().Links < nextLinks {
		p.tb.Fatalf("%+v, and then a seed of %d with %+v; want %+v and %d", p.result(), p.SeedLinks(), p.SeedMark(), result, nextLinks)
	}
}

func fieldOf(tb testing.TB, rows ...string) puyo.Field {
	field, err := puyo.ParseRows(rows...)
	if err != nil {
		tb.Fatal(err)
	}
	return field
}

func TestTheMarkFiresASeedOfEachLengthAndAFixedLengthStays(t *testing.T) {
	for links := int32(puyo.MinSeedLinks); links <= puyo.MaxSeedLinks; links++ {
		p := onSeeds(t, links, false)
		for range 4 {
			mark := p.SeedMark()
			if mark.Trigger.Keys != 1 || mark.Links < links {
				t.Fatalf("the mark on %q is %+v", new(p.Field()).Rows(), mark)
			}
			p.fireMark()
			p.want(links, mark.Links, links)
		}
		for _, e := range p.log {
			if e.Kind == logic.EventSeed && e.N != links {
				t.Errorf("a seed of %d was announced as one of %d", links, e.N)
			}
		}
	}
}

func TestGrowingSeedsFollowTheChainsAndHaveNoTimer(t *testing.T) {
	p := onSeeds(t, 3, true)
	for range 2 * 60 * logic.TicksPerSecond {
		p.tick(logic.Pad{})
	}
	p.fire(fieldOf(t, ".GBY..", ".RGBY.", ".RGBY.", "RRGBYR"))
	p.want(3, 4, 5)
	p.fire(fieldOf(t, "RRRR.G"))
	p.want(5, 1, 3)
}

func TestASeedCanBeRetriedUndoneAndReplaced(t *testing.T) {
	p := onSeeds(t, 6, true)
	first := p.Field()
	p.fireMark()
	second := p.Field()
	result := p.result()

	for range 2 {
		p.SameSeed()
		p.want(0, 0, 6)
	}
	if p.Field() != first || !p.Redo() || p.Field() != second || p.result() != result {
		t.Fatal("retry and redo do not lead to the first seed and back to the second")
	}

	links := p.SeedLinks()
	p.NewSeed()
	p.want(0, 0, links)
	third := p.Field()
	if third == second || !p.SameSeed() || p.Field() != third || !p.Undo() || p.Field() != second {
		t.Fatal("a new seed is not a step of its own")
	}

	p.ChooseSeeds(9, true)
	p.want(0, 0, 9)
}

func TestThePreviewsHaveTheShapesThatCome(t *testing.T) {
	p := newTrainee(t, "fever", logic.Pachi)
	p.Begin(new(logic.Events))
	var coming [8]puyo.Piece
	p.Coming(coming[:])

	sides := [...][]logic.Buttons{{logic.Left, logic.Left}, {logic.Right, logic.Right}, {}}
	for i, want := range coming {
		p.drop(sides[i%len(sides)]...)
		if got := p.board.Visible().Control.Piece; got != want {
			t.Errorf("piece %d is %+v, but its preview was %+v", i+1, got, want)
		}
	}
	p.Undo()
	if got := p.board.Visible().Control.Piece; got != coming[6] {
		t.Errorf("undo brings back %+v, want %+v", got, coming[6])
	}
}

func TestLargerPiecesAreNeverWrittenOrReadAsPairs(t *testing.T) {
	p := newTrainee(t, "fever", logic.Pachi)
	p.Begin(new(logic.Events))
	p.drop()
	p.drop(logic.Left)
	if game := p.Game(); len(game.Steps) > 0 || game.Field != p.Field() {
		t.Errorf("the game is exported as %+v", game)
	}

	pair := puyo.Step{Pair: puyo.Colours{puyo.Red, puyo.Blue}}
	p.SetPosition(puyo.Position{Field: fieldOf(t, "G....."), Steps: []puyo.Step{pair.PlacedAt(1, puyo.FacingRight), pair}})
	if p.Field() != fieldOf(t, "GRB...") || len(p.queue) > 0 {
		t.Errorf("the position became %q with the queue %v", new(p.Field()).Rows(), p.queue)
	}
}

func TestEitherCrossLeavesNoRoomUnderFever(t *testing.T) {
	p := newTrainee(t, "fever", logic.Pachi)
	p.Begin(new(logic.Events))
	var field puyo.Field
	for range puyo.VisibleRows {
		field.Drop(puyo.SpawnX+1, puyo.Garbage)
	}
	p.SetField(field)
	if p.Wait != NoRoom {
		t.Errorf("the session waits for %d", p.Wait)
	}
}

func TestCancellingInTrainingLeadsToAFeverThatANewPositionEnds(t *testing.T) {
	p := newTrainee(t, "fever", logic.Mofu)
	p.Begin(new(logic.Events))
	p.TakeGarbage(30)
	for range 7 {
		p.fire(fieldOf(t, "RRRR.G"))
	}
	if !p.board.Status().InFever || p.Round.Tray(0).Held == 0 {
		t.Fatalf("after seven pops the fever is %+v", *p.board.Visible().Fever)
	}

	p.SetPosition(puyo.Position{Field: fieldOf(t, "G.....")})
	p.drop()
	if fever := p.board.Visible().Fever; fever.Active || fever.Lamps > 0 || p.Round.Ledger(0).Fallen > 0 {
		t.Errorf("a new position keeps the fever %+v or the garbage %+v", *fever, p.Round.Ledger(0))
	}
}

func TestEverySeedHasAMarkOfOnePuyo(t *testing.T) {
	p := onSeeds(t, puyo.MinSeedLinks, true)
	for links := int32(puyo.MinSeedLinks); links <= puyo.MaxSeedLinks; links++ {
		for index := range puyo.SeedsOfAKind {
			seed := puyo.SeedAt(4, links, index)
			p.board.SetSeed(seed, links)
			if mark := p.findSeedMark(); mark.Trigger.Keys != 1 || mark.Links < links {
				t.Errorf("the mark on %q is %+v", seed.Field.Rows(), mark)
			}
		}
	}
}

func TestAFixedLengthHoldsWhateverIsPressed(t *testing.T) {
	const links = 7
	p := onSeeds(t, links, false)
	random := logic.NewRand(1, logic.PlayerStream)
	buttons := [...]logic.Buttons{logic.Left, logic.Right, logic.Clockwise, logic.HardDrop}
	shortcuts := [...]func(){func() { p.Undo() }, func() { p.Redo() }, func() { p.SameSeed() }, p.NewSeed}

	var fired int
	for range 30_000 {
		if p.Wait != NoWait || random.Intn(150) == 0 {
			shortcuts[random.Intn(len(shortcuts))]()
			continue
		}
		p.log = p.log[:0]
		p.tick(logic.Tap(buttons[random.Intn(len(buttons))]))
		if slices.ContainsFunc(p.log, func(e logic.Event) bool { return e.Kind == logic.EventSeed }) {
			fired++
		}
		if p.SeedLinks() != links || p.Round.Over {
			t.Fatalf("the seed has %d links, and the round is over: %t", p.SeedLinks(), p.Round.Over)
		}
	}
	if fired < 20 {
		t.Errorf("only %d seeds were fired", fired)
	}
}
