package puyo

import "testing"

func TestAFiredFieldPopsAndThePairsStay(t *testing.T) {
	r := newRig(t, Classic(), "BY",
		"G.....",
		"R.....",
		"RG....",
		"RG....",
		"RGP...")
	before := *r.Board
	r.Fire(5)
	for r.phase != Steering {
		r.wait(1)
	}
	r.DealAs(&before)
	if r.field != fieldOf(t, "..P...") || r.chain.Links != 2 {
		t.Errorf("%d links left %q, want 2 and the purple", r.chain.Links, r.field.Rows())
	}
	if r.control.Piece != before.control.Piece || r.next != before.next || r.dealer != before.dealer || r.status.Pieces != 0 {
		t.Error("firing cost a pair")
	}
}
