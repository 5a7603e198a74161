package people

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic/cause"
)

func (h *household) loseTo(kind cause.Kind, match ID) Change {
	change := Change{NoteLoss: &NoteLoss{Person: ann.Person, Loss: Loss{ID: h.ids.Next(), Match: match, Cause: kind}}}
	h.Apply(change)
	return change
}

func (h *household) wantCommonest(t *testing.T, kind cause.Kind, rounds, of int) {
	t.Helper()
	losses := h.Person(ann.Person).Losses
	if gotKind, gotRounds := losses.Commonest(); gotKind != kind || gotRounds != rounds || len(losses) != of {
		t.Errorf("the commonest cause is %q in %d of %d, want %q in %d of %d", gotKind, gotRounds, len(losses), kind, rounds, of)
	}
}

func TestTheCommonestCauseFollowsTheLatestLosses(t *testing.T) {
	h := newHousehold()
	h.wantCommonest(t, cause.None, 0, 0)
	for range MaxLosses {
		h.loseTo(cause.CutChain, "")
	}
	for range MaxLosses/2 - 1 {
		h.loseTo(cause.LeftHoles, "")
	}
	h.wantCommonest(t, cause.CutChain, MaxLosses/2+1, MaxLosses)
	h.loseTo(cause.LeftHoles, "")
	h.wantCommonest(t, cause.LeftHoles, MaxLosses/2, MaxLosses)
}

func TestALossCountsOnceAndGoesWithItsMatch(t *testing.T) {
	h := newHousehold()
	h.loseTo(cause.ToppedOut, "")
	match := h.beat(bo, ann, 1, 1)
	h.loseTo(cause.CutChain, match)
	h.Apply(h.loseTo(cause.CutChain, match))
	h.wantCommonest(t, cause.CutChain, 2, 3)

	h.Apply(Change{Strike: match})
	h.wantCommonest(t, cause.ToppedOut, 1, 1)

	// The review of a round may end only after its match has been taken back.
	h.loseTo(cause.CutChain, match)
	h.loseTo("bad_luck", "")
	h.wantCommonest(t, cause.ToppedOut, 1, 1)
}

func TestBadLossesAreRefusedByName(t *testing.T) {
	for want, losses := range map[string]Losses{
		`"bad_luck" is no cause`: {{Cause: "bad_luck"}},
		"at most 20 lost rounds": slices.Repeat(Losses{{Cause: cause.CutChain}}, MaxLosses+1),
	} {
		h := newHousehold()
		h.Person(ann.Person).Losses = losses
		if err := h.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}
