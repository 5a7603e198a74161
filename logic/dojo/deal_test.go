package dojo

import (
	"flag"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puyo"
)

var allDeals = flag.Bool("all-deals", false, "play every deal on a real board, and not just a few of each kata")

const leastDeals = 200

func dealsOf(kata *Kata) (deals []*Deal) {
	for _, line := range kata.dealLines() {
		deals = append(deals, parseDeal(line))
	}
	return deals
}

func TestTheStoredMovesPassEveryDeal(t *testing.T) {
	seeds := map[uint64]bool{}
	for _, kata := range Katas {
		deals := dealsOf(kata)
		if len(deals) < leastDeals {
			t.Errorf("%s has %d deals", kata.ID, len(deals))
		}
		for i, deal := range deals {
			if seeds[deal.Seed] || deal.String() != kata.dealLines()[i] {
				t.Fatalf("%s: %s comes twice, or was misread", kata.ID, deal)
			}
			seeds[deal.Seed] = true
			if kata.Kind != Counting {
				checkModel(t, kata, deal)
			}
		}
	}
}

// checkModel fails unless the CPU's last move passes a deal, and no earlier one ends it.
func checkModel(t *testing.T, kata *Kata, deal *Deal) {
	t.Helper()
	play := NewPlay(kata, deal)
	for i, move := range deal.Model {
		want := Open
		if i == len(deal.Model)-1 {
			want = Passed
		}
		play.Add(move)
		if got, _ := play.Judge(); got != want {
			t.Fatalf("%s: %s: move %d has the verdict %d, want %d", kata.ID, deal, i+1, got, want)
		}
	}
	if len(deal.Model) == 0 {
		t.Fatalf("%s: %s has no moves", kata.ID, deal)
	}
}

// tryWith plays a deal with the buttons of a real board, until there is a verdict.
func tryWith(t *testing.T, kata *Kata, deal *Deal, moves []puyo.Move, count int32) *Try {
	t.Helper()
	setup := match.Setup{Mode: match.Training, FirstTo: 1}
	setup.Seats[0].Rules = Rules()
	runner := match.Runner{Round: match.NewRound(&setup, deal.Seed)}
	runner.Players[0] = puyobot.Guided(func(view logic.View, reachable puyo.Moves) puyo.Move {
		move := moves[view.Own.Status().Pieces]
		if !reachable.Has(move) {
			t.Fatalf("%s: %s has a move that cannot be reached", kata.ID, deal)
		}
		return move
	})

	try := Begin(kata, deal, runner)
	if try.AwaitsCount() {
		try.Count = count
		try.GiveCount()
	}
	var events logic.Events
	for ticks := 0; try.Verdict == Open; ticks++ {
		if ticks > 5*60*logic.TicksPerSecond {
			t.Fatalf("%s: %s never ends", kata.ID, deal)
		}
		try.Step(&events)
		events.Reset()
	}
	return try
}

func TestTheStoredMovesPassOnARealBoard(t *testing.T) {
	for _, kata := range Katas {
		deals := dealsOf(kata)
		if !*allDeals {
			deals = deals[:4]
		}
		for _, deal := range deals {
			links, _ := Held(&deal.Rival)
			try := tryWith(t, kata, deal, deal.Model, links)
			if kata.Kind != Counting {
				links = try.Longest()
			}
			if fired := try.board.Status().BestChain; try.Verdict != Passed || fired != links {
				t.Errorf("%s: %s: verdict %d, and the board fired %d links of %d", kata.ID, deal, try.Verdict, fired, links)
			}
		}
	}
}

func TestAFullBoardEndsTheTry(t *testing.T) {
	kata := Find("chain-10")
	upright := puyo.Piece{X: puyo.SpawnX}.Move()
	moves := make([]puyo.Move, kata.Pairs)
	for i := range moves {
		moves[i] = upright
	}
	try := tryWith(t, kata, kata.DealAt(0), moves, 0)
	wantRemark(t, try.Verdict, try.Says, Missed, "third column")
}

func TestEveryCountIsRightAboutEquallyOftenAndNoOtherPasses(t *testing.T) {
	kata := Find("rival-count")
	right := map[int32]int{}
	for _, deal := range dealsOf(kata) {
		for count := int32(LeastCount); count <= MostCount; count++ {
			if verdict, _ := judgeCount(&deal.Rival, count); verdict == Passed {
				right[count]++
				if fired := LinksOf(deal.RivalsChain()); fired != count {
					t.Errorf("%s: %d passes, but %d links pop", deal, count, fired)
				}
			}
		}
	}
	total := 0
	for count := int32(LeastCount); count <= MostCount; count++ {
		total += right[count]
		if right[count] < kata.DealCount()/10 {
			t.Errorf("%d is right only %d times", count, right[count])
		}
	}
	if total != kata.DealCount() {
		t.Errorf("%d answers are right in %d deals", total, kata.DealCount())
	}
}

func TestAboutHalfOfTheRivalsAttacksAreThreats(t *testing.T) {
	deals := dealsOf(Find("rival-answer"))
	threats := 0
	for _, deal := range deals {
		if LinksOf(deal.Rival) >= LeastThreat {
			threats++
		}
		if LinksOf(deal.Rival) == 0 || len(deal.Rival.Rows()) > RivalRows {
			t.Errorf("%s has no attack, or is too tall to show", deal)
		}
	}
	if threats < len(deals)*2/5 || threats > len(deals)*3/5 {
		t.Errorf("%d of %d attacks are threats", threats, len(deals))
	}
}

func TestNobodyHasADealTwiceBeforeAllTheOthers(t *testing.T) {
	for _, id := range []string{"chain-3", "rival-answer"} {
		kata := Find(id)
		for _, person := range []people.ID{people.Guest, "aki"} {
			had := map[uint64]bool{}
			for i := range kata.DealCount() {
				had[kata.DealFor(person, int32(i/kata.Boards()), i%kata.Boards()).Seed] = true
			}
			if len(had) != kata.DealCount() {
				t.Errorf("%s: %q had %d of %d deals", id, person, len(had), kata.DealCount())
			}
		}
	}
}
