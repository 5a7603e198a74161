package puyo

import "rensa/logic"

// This file plays fever on a board. In fever the field is put aside, and the player is dealt one seed after another.
// A seed is a ready-made chain that lacks only its trigger.

const (
	allClearTicks     = 5 * logic.TicksPerSecond // what an all clear adds to the timer
	allClearLinks     = 2                        // what an all clear adds to the next seed of a fever
	allClearSeedLinks = 4                        // the seed that an all clear brings outside fever

	unpaidLinks  = 2                        // a chain in fever earns time for each link beyond these
	ticksPerLink = logic.TicksPerSecond / 2 // the time that such a link earns
	mostSetback  = 2                        // the most links by which a seed can be shorter than the one before

	warningSeconds = 5 // the last seconds of a fever, which are counted aloud
)

// FeverState is what can be seen of a board's fever. It is the zero value under rules without fever.
type FeverState struct {
	Active bool  // the board is in fever
	Lamps  int32 // the lamps that are lit
	Timed  bool  // fever has a timer
	// TicksLeft is the timer. Outside fever it stands still, and is what the next fever will begin with.
	TicksLeft int32
	Age       int32 // the ticks since the board last entered or left fever
	SeedLinks int32 // the length of the seed in play, or else of the next one
	// Trigger is the puyo that the latest seed lacked when it was dealt.
	Trigger Puyo
	// LastSeed is how the previous seed of this fever went. It is the zero value until one has been played.
	LastSeed SeedResult
	Aside    Field // the field that comes back when the fever ends
}

// SeedResult is the length of a seed, and that of the chain which was fired in it.
type SeedResult struct{ Links, Fired int32 }

// fever is all of a board's fever, seen or not.
type fever struct {
	FeverState
	seedsDealt int32
	allCleared bool // the latest chain outside fever emptied the field, and its reward has yet to come
}

// FeverNews is what a match tells a board about garbage that has been cancelled.
type FeverNews struct {
	Lamps   int8 // links of this board that cancelled garbage
	Seconds int8 // attacks of rivals that cancelled this board's garbage
}

// Hear lights lamps and adds seconds to the timer. A board in fever gains neither.
func (b *Board) Hear(news FeverNews, out *logic.Events) {
	if b.rules.Fever.Mode != GaugeFever || b.fever.Active || b.phase == Over {
		return
	}
	for range news.Lamps {
		b.lightLamp(out)
	}
	b.gainTime(int32(news.Seconds)*logic.TicksPerSecond, out)
}

func (b *Board) lightLamp(out *logic.Events) {
	if b.fever.Lamps < b.rules.Fever.Lamps {
		b.fever.Lamps++
		out.Add(logic.EventLamp, b.fever.Lamps)
	}
}

// prepareFever sets a new board's gauge and timer. Under EndlessFever it also starts the fever, on its first seed.
func (b *Board) prepareFever() {
	rules := &b.rules.Fever
	if rules.Mode == NoFever {
		return
	}

	// The timer of an endless fever ends the game, so it is a solo goal.
	b.fever.Timed = rules.Seconds > 0 && (rules.Mode == GaugeFever || !b.versus)
	b.fever.SeedLinks = rules.SeedLinks
	b.resetGauge()
	if rules.Mode == EndlessFever {
		b.setInFever(true)
		b.plant(b.fever.SeedLinks)
	}
}

// resetGauge sets the lamps and the timer as they are when a round begins.
func (b *Board) resetGauge() {
	rules := &b.rules.Fever
	b.fever.Lamps = min(rules.StartLamps, rules.Lamps-1)
	b.fever.TicksLeft = rules.Seconds * logic.TicksPerSecond
}

// setInFever puts the board into fever or takes it out. From then on its rules are those of the new state.
func (b *Board) setInFever(active bool) {
	b.rules.exchangeFeverValues()
	b.fever.Active = active
	b.fever.Age = 0
	b.status.InFever = active
	if active {
		b.status.Fevers++
	}
}

// runTimer passes a tick of fever. The timer waits in the countdown and while the fever begins.
func (b *Board) runTimer(out *logic.Events) {
	b.fever.Age++
	runs := b.fever.Active && b.fever.Timed && b.ticks > 0 && b.phase != EnteringFever
	if !runs || b.fever.TicksLeft == 0 {
		return
	}

	b.fever.TicksLeft--
	seconds := b.fever.TicksLeft / logic.TicksPerSecond
	if b.fever.TicksLeft%logic.TicksPerSecond == 0 && seconds <= warningSeconds {
		out.Add(logic.EventTimerBeat, seconds)
	}
}

// timeIsUp reports whether the fever ends with the piece in hand.
func (f *FeverState) timeIsUp() bool { return f.Timed && f.TicksLeft == 0 }

// gainTime adds to a timer that has not run out, as far as its limit allows.
func (b *Board) gainTime(ticks int32, out *logic.Events) {
	room := b.rules.Fever.MostSeconds*logic.TicksPerSecond - b.fever.TicksLeft
	gained := min(ticks, room)
	if b.fever.Timed && !b.fever.timeIsUp() && gained > 0 {
		b.fever.TicksLeft += gained
		out.Add(logic.EventTimeGained, gained)
	}
}

// rewardAllClear gives an emptied field what it earns under rules with fever.
func (b *Board) rewardAllClear(out *logic.Events) {
	if b.rules.Fever.Mode != NoFever {
		b.fever.allCleared = !b.fever.Active
		b.gainTime(allClearTicks, out)
	}
}

// beginFeverOrSeed ends a turn with a fever if the gauge is full, or else with the seed that an all clear has earned.
// It reports false if neither is due.
func (b *Board) beginFeverOrSeed(out *logic.Events) bool {
	allCleared := b.fever.allCleared
	b.fever.allCleared = false
	gaugeIsFull := b.rules.Fever.Mode == GaugeFever && b.fever.Lamps == b.rules.Fever.Lamps

	switch {
	case b.fever.Active:
		return false
	case gaugeIsFull:
		if allCleared {
			b.fever.SeedLinks = min(b.fever.SeedLinks+allClearLinks, MaxSeedLinks)
		}
		b.enterFever(out)
		return true
	case allCleared && b.field == (Field{}):
		b.dropSeed(allClearSeedLinks, out)
		return true
	default:
		return false
	}
}

// enterFever puts the field aside.
func (b *Board) enterFever(out *logic.Events) {
	b.setInFever(true)
	b.fever.LastSeed = SeedResult{}
	b.fever.Aside = b.field
	b.replaceField(Field{})
	b.enter(EnteringFever, b.rules.Fever.EntryTicks)
	out.Add(logic.EventFeverStart, b.fever.SeedLinks)
}

// endFeverTurn follows a piece's chain, if it had one, with the next seed or with the end of the fever. It reports false
// if the turn goes on as it would outside fever, because nothing popped and there is time left.
func (b *Board) endFeverTurn(out *logic.Events) bool {
	links := b.chain.Links
	if links > 0 {
		b.fever.LastSeed = SeedResult{Links: b.fever.SeedLinks, Fired: links}
		b.fever.SeedLinks = NextSeedLinks(b.fever.SeedLinks, links, b.field == (Field{}))
		b.gainTime(TicksEarned(links), out)
	}

	switch {
	case b.fever.timeIsUp() && b.rules.Fever.Mode == EndlessFever:
		b.status.Outcome = logic.Cleared
		b.enter(Over, 0)
		out.Add(logic.EventFeverEnd, 0)
	case b.fever.timeIsUp():
		b.leaveFever(out)
	case links > 0:
		b.shatter(b.field.Filled(), out)
		b.dropSeed(b.fever.SeedLinks, out)
	default:
		return false
	}
	return true
}

// leaveFever brings back the field that was put aside.
func (b *Board) leaveFever(out *logic.Events) {
	b.shatter(b.field.Filled(), out)
	b.setInFever(false)
	b.replaceField(b.fever.Aside)
	b.fever.Aside = Field{}
	b.resetGauge()
	b.enter(LeavingFever, b.rules.Fever.ExitTicks)
	out.Add(logic.EventFeverEnd, 0)
}

// dropSeed lets a seed fall in place of the field.
func (b *Board) dropSeed(links int32, out *logic.Events) {
	b.plant(links)
	b.showSeedFalling()
	b.enter(DroppingSeed, b.rules.Fever.SeedTicks)
	out.Add(logic.EventSeed, links)
}

// showSeedFalling notes that the whole field falls in from above.
func (b *Board) showSeedFalling() {
	b.field.Filled().each(func(x, y int) { b.falls.add(Spot{x, y}, Height) })
	b.falls.Ticks = b.rules.Fever.SeedTicks
}

// NextSeed takes the board's next seed of a length, without putting it on the field.
func (b *Board) NextSeed(links int32) Seed {
	seed := b.dealer.dealSeed(&b.rules, links, b.fever.seedsDealt)
	b.fever.seedsDealt++
	return seed
}

// plant replaces the field with the board's next seed of a length.
func (b *Board) plant(links int32) {
	seed := b.NextSeed(links)
	if b.burst.on {
		seed = seed.withTrigger(b.next[0][0])
	}
	b.fever.Trigger = seed.Trigger
	b.replaceField(seed.Field)
}
