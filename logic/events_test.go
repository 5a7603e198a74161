package logic

import (
	"slices"
	"testing"
)

func TestEventsCarryTheirSeat(t *testing.T) {
	var events Events
	events.From(2).Add(EventMove, -1)
	events.From(1).Put(Event{Kind: EventPop, N: 3, X: 4})
	if want := []Event{{Kind: EventMove, Seat: 2, N: -1}, {Kind: EventPop, Seat: 1, N: 3, X: 4}}; !slices.Equal(events.List, want) {
		t.Errorf("got %+v, want %+v", events.List, want)
	}
	if !events.Has(EventPop) || events.Has(EventLock) {
		t.Error("Has does not match the list")
	}
	events.Reset()
	events.Add(EventPause, 0)
	if !slices.Equal(events.List, []Event{{Kind: EventPause}}) {
		t.Errorf("after a reset: %+v", events.List)
	}
}

func TestNilEventsThrowEverythingAway(t *testing.T) {
	var events *Events
	events.From(1).Add(EventLock, 0)
	if events.Has(EventLock) {
		t.Error("an event was kept")
	}
}

func TestEveryKindHasItsOwnName(t *testing.T) {
	kinds := map[string]Kind{"": KindCount}
	for kind := range KindCount {
		if other, taken := kinds[kind.String()]; taken {
			t.Errorf("kinds %d and %d are both %q", other, kind, kind)
		}
		kinds[kind.String()] = kind
	}
	// Scripts read these from the event log.
	for _, name := range []string{"spawn", "move", "rotate", "lock", "pop", "send", "offset", "garbage", "top_out", "pause", "resume", "round_end"} {
		if kind, known := kinds[name]; !known || kind.Decorates() {
			t.Errorf("the event log has no %q", name)
		}
	}
}
