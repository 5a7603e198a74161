package giant

import (
	"fmt"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	parts "rensa/draw/art/giant"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/boss"
)

var testBox = canvas.Rect{X: 860, Y: 60, W: parts.Width, H: parts.Height}

func newFight() boss.State {
	return boss.State{Terms: boss.Terms{Giant: logic.Gekka}, Health: 600, FullHealth: 600}
}

func warningOf(move boss.Move, ticksLeft int32) boss.Warning {
	return boss.Warning{Move: move, TicksLeft: ticksLeft, Ticks: 400}
}

func happening(kind logic.Kind, n int32) []logic.Event { return []logic.Event{{Kind: kind, N: n}} }

func TestAnActorThatSawNoEventsIsRight(t *testing.T) {
	for _, c := range []struct {
		fight  boss.State
		mood   kit.GiantMood
		moment kit.GiantMoment
	}{
		{boss.State{}, kit.GiantIdle, kit.GiantMoment{}},
		{boss.State{Enraged: true}, kit.GiantIdle, kit.GiantMoment{Enraged: true}},
		{
			boss.State{Warning: warningOf(boss.Shower, 100)},
			kit.GiantWindingUp, kit.GiantMoment{Age: 300, Progress: 0.75, Prop: parts.GarbageBall},
		},
		{boss.State{Warning: warningOf(boss.Jam, 400)}, kit.GiantWindingUp, kit.GiantMoment{Prop: parts.TrickOrb}},
		{boss.State{Warning: warningOf(boss.Repair, 400)}, kit.GiantWindingUp, kit.GiantMoment{Prop: parts.Spanner}},
		{boss.State{Phase: boss.Opening, PhaseAge: 9}, kit.GiantDazed, kit.GiantMoment{Age: 9}},
		{boss.State{Phase: boss.Bursting, PhaseAge: 9}, kit.GiantDazed, kit.GiantMoment{Age: boss.OpeningTicks + 9}},
		{boss.State{Phase: boss.Striking, PhaseAge: 9}, kit.GiantStaggering, kit.GiantMoment{Age: 9}},
		{boss.State{Phase: boss.Won, PhaseAge: 500}, kit.GiantBeaten, kit.GiantMoment{Age: 500}},
		{boss.State{Phase: boss.Lost}, kit.GiantGloating, kit.GiantMoment{}},
	} {
		if mood, moment := new(Actor).act(&c.fight); mood != c.mood || moment != c.moment {
			t.Errorf("mood %d at %+v, want %d at %+v", mood, moment, c.mood, c.moment)
		}
	}
}

func TestEveryMoveHasAPropAndEachSignatureMoveItsOwn(t *testing.T) {
	uses := map[parts.Prop]int{}
	for move := boss.NoMove + 1; move < boss.MoveCount; move++ {
		uses[stagings[move].prop]++
	}
	if uses[parts.NoProp] > 0 {
		t.Errorf("%d moves have no prop", uses[parts.NoProp])
	}
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		if count := uses[stagings[boss.Of(who).Signature].prop]; count != 1 {
			t.Errorf("%d moves have the prop of %s", count, logic.CharacterNames[who])
		}
	}
}

// moodsAfter returns the moods that the giant goes through in the seconds after some events.
func moodsAfter(a *Actor, fight *boss.State, events []logic.Event) (moods []kit.GiantMood) {
	for range 4 * logic.TicksPerSecond {
		a.Tick(fight, events)
		events = nil
		mood, _ := a.act(fight)
		moods = append(moods, mood)
	}
	return slices.Compact(moods)
}

func TestReactionsPass(t *testing.T) {
	thrown := happening(logic.EventBossMove, int32(boss.MoonRocks))
	for _, c := range []struct {
		events []logic.Event
		want   []kit.GiantMood
	}{
		{thrown, []kit.GiantMood{kit.GiantThrowing}},
		{happening(logic.EventBossMove, int32(boss.Repair)), []kit.GiantMood{kit.GiantCasting}},
		{happening(logic.EventBossFoiled, int32(boss.Jam)), []kit.GiantMood{kit.GiantFoiled}},
		{happening(logic.EventHeartLost, 2), []kit.GiantMood{kit.GiantGloating}},
		{append(happening(logic.EventBossRage, 0), thrown...), []kit.GiantMood{kit.GiantThrowing, kit.GiantEnraged}},
	} {
		if got := moodsAfter(new(Actor), new(newFight()), c.events); !slices.Equal(got, append(c.want, kit.GiantIdle)) {
			t.Errorf("after %v the moods are %v, want %v and then idling", c.events, got, c.want)
		}
	}
}

func TestARageThatABurstBroughtIsShownAfterIt(t *testing.T) {
	var a Actor
	fight := newFight()
	fight.Phase = boss.Striking
	during := moodsAfter(&a, &fight, happening(logic.EventBossRage, 0))
	fight.Phase = boss.Fighting
	got := slices.Concat(during, moodsAfter(&a, &fight, nil))
	if want := []kit.GiantMood{kit.GiantStaggering, kit.GiantEnraged, kit.GiantIdle}; !slices.Equal(got, want) {
		t.Errorf("the moods are %v, want %v", got, want)
	}
}

func TestNeitherAHitNorAReactionHidesAWindUp(t *testing.T) {
	var a Actor
	fight := newFight()
	fight.Warning = warningOf(boss.Grudge, 200)
	a.Tick(&fight, append(happening(logic.EventBossHurt, 30), happening(logic.EventHeartLost, 2)...))
	if mood, moment := a.act(&fight); mood != kit.GiantWindingUp || moment.Prop != parts.GarbageBall || moment.Pain != 1 {
		t.Errorf("mood %d at %+v", mood, moment)
	}
}

func TestTheFallPlaysOnWhenTheFightStandsStill(t *testing.T) {
	var a Actor
	fight := newFight()
	fight.Phase = boss.Won
	moodsAfter(&a, &fight, nil)
	if _, moment := a.act(&fight); moment.Age < kit.GiantFallTicks {
		t.Errorf("the fall stopped at tick %v", moment.Age)
	}
}

func TestNoRhythmOfHitsMakesTheGiantFlicker(t *testing.T) {
	const seconds, mostASecond = 5, 3
	for period := 1; period < logic.TicksPerSecond; period++ {
		var a Actor
		fight := newFight()
		flinches := 0
		wasHurt := false
		for tick := range seconds * logic.TicksPerSecond {
			if tick%period == 0 {
				a.Tick(&fight, happening(logic.EventBossHurt, 1))
			} else {
				a.Tick(&fight, nil)
			}
			_, moment := a.act(&fight)
			if moment.Pain > 0 && !wasHurt {
				flinches++
			}
			wasHurt = moment.Pain > 0
		}
		if flinches == 0 || flinches > seconds*mostASecond {
			t.Errorf("a hit every %d ticks makes %d flinches in %d seconds", period, flinches, seconds)
		}
	}
}

func newKit(tb testing.TB, width, height int32) *kit.Kit {
	screen, err := canvas.NewOffscreen(width, height)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(screen.Close)
	screen.Begin(false)
	return kit.New(screen)
}

// perform takes a giant through all that it can do, calm and then enraged, and calls show after each tick.
func perform(k *kit.Kit, a *Actor, fight *boss.State, show func()) {
	play := func(ticks int32, events []logic.Event) {
		for age := range ticks {
			fight.PhaseAge = age
			fight.Warning.TicksLeft = max(fight.Warning.TicksLeft-1, 0)
			k.Now++
			k.FollowMusic(logic.Sound{})
			a.Tick(fight, events)
			events = nil
			show()
		}
	}

	for _, enraged := range []bool{false, true} {
		fight.Phase = boss.Fighting
		fight.Enraged = enraged
		if enraged {
			play(kit.GiantRageTicks, happening(logic.EventBossRage, 0))
		}
		play(280, happening(logic.EventBossHurt, 20))
		for _, move := range []boss.Move{boss.Shower, boss.Hurry, boss.MoonRocks} {
			for _, ending := range []logic.Kind{logic.EventBossMove, logic.EventBossFoiled} {
				fight.Warning = boss.Warning{Move: move, Ticks: 100, TicksLeft: 100}
				play(100, happening(logic.EventBossHurt, 1))
				fight.Warning = boss.Warning{}
				play(kit.GiantFoilTicks, happening(ending, int32(move)))
			}
		}
		for fight.Phase = boss.Opening; fight.Phase <= boss.Lost; fight.Phase++ {
			play(kit.GiantFallTicks+1, nil)
		}
	}
}

func TestARehearsedGiantBakesAndAllocatesNothing(t *testing.T) {
	k := newKit(t, 320, 180)
	var a Actor
	fight := newFight()
	k.Rehearse(true)
	a.Rehearse(k, &fight, testBox)
	k.Rehearse(false)

	late := 0
	draw := func() {
		k.Begin(false)
		a.Draw(k, &fight, testBox)
		late += k.Late()
	}
	// The performance's own events are the same whether or not the giant is drawn.
	unseen := allocs.In(func() { perform(k, &a, &fight, func() {}) })
	seen := allocs.In(func() { perform(k, &a, &fight, draw) })
	if late > 0 || seen > unseen {
		t.Errorf("%d sprites were late, and drawing allocated %d times", late, seen-unseen)
	}
}

func TestWithReducedMotionAGiantOnlyChangesItsPose(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		k := newKit(t, 320, 180)
		k.Look.ReduceMotion = reduced
		var a Actor
		fight := newFight()

		var picture []byte
		k.Spy.Art = func(s canvas.Stamp, to sdl.Rect) bool {
			picture = fmt.Append(picture, s.Code, to)
			return false
		}
		var pictures []string
		perform(k, &a, &fight, func() {
			picture = picture[:0]
			a.Draw(k, &fight, testBox)
			pictures = append(pictures, string(picture))
		})

		// A pose that is held makes one picture. The poses of the performance last a third of a second or more.
		ticks := len(pictures)
		changes := len(slices.Compact(pictures))
		if still := changes < ticks/20; still != reduced {
			t.Errorf("reduced motion %t: the picture changes %d times in %d ticks", reduced, changes, ticks)
		}
	}
}

// BenchmarkGiant draws a giant through all that it can do with the software renderer, and reports the cost of a frame
// and the memory of its sprites.
func BenchmarkGiant(b *testing.B) {
	k := newKit(b, logic.ScreenWidth, logic.ScreenHeight)
	var a Actor
	fight := newFight()

	pixels := map[canvas.Stamp]int32{}
	k.Spy.Art = func(s canvas.Stamp, to sdl.Rect) bool {
		pixels[s] = max(pixels[s], to.W*to.H)
		return false
	}
	a.Rehearse(k, &fight, testBox)
	k.Spy.Art = nil

	frames := 0
	for b.Loop() {
		perform(k, &a, &fight, func() {
			k.Begin(false)
			a.Draw(k, &fight, testBox)
			if err := k.Submit(); err != nil {
				b.Fatal(err)
			}
			frames++
		})
	}

	var bytes float64
	for _, count := range pixels {
		bytes += 4 * float64(count)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(frames), "ms/frame")
	b.ReportMetric(bytes/1e6, "sprite-MB")
}
