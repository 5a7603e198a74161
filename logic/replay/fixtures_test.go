package replay

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

var updateFixtures = flag.Bool("update", false, "play the matches that testdata lacks")

func fixturePath(name string) string { return filepath.Join("testdata", name+".rensa") }

// playMatch plays until a seat has won the match, or five rounds of a solo game.
func playMatch(setup *match.Setup) *Replay {
	rp := &Replay{Setup: *setup}
	var tally match.Tally
	for seed := uint64(1); tally.Winner(setup.FirstTo) == 0 && (setup.Mode == match.Versus || seed <= 5); seed++ {
		rec, r := record(setup, seed, match.MaxRoundTicks)
		rp.Rounds = append(rp.Rounds, rec)
		tally.Add(r)
	}
	return rp
}

// A failure here means that people's replays no longer play as they were
// recorded. The files never change.
func TestStoredMatchesStillPlayTheSame(t *testing.T) {
	cpus := func(s *match.Setup) *match.Setup {
		s.Seats[0].Who, s.Seats[1].Who = match.CPU(3), match.CPU(3)
		return s
	}
	dialled := func(s *match.Setup, one, two match.Dial) *match.Setup {
		s.Seats[0].Dial, s.Seats[1].Dial = one, two
		return cpus(s)
	}
	swift := versus("tetro:swift")
	swift.Seats[0].Who, swift.Stack = match.Rival(logic.Keko, 25), tetro.Position{Cells: tetro.CellsOf("###....###"), Held: tetro.T, Queue: "IOO"}
	swift.Seats[1].Rules.Tetro.Handling = tetro.Handling{Repeat: logic.Repeat{Delay: 4}, RepeatPause: 2, EarlyTurn: tetro.IfHeld}
	child := party(setupOf(match.Versus, "puyo:classic", "tetro:modern", "puyo:classic", "tetro:modern"), 1, 1, 2, 2)
	child.Seats[0].Dial, child.Seats[1].Dial = match.Little, match.Little
	child.Seats[0].Who, child.Seats[1].Who = match.CPU(1), match.CPU(1)
	online := func(s *match.Setup) *match.Setup {
		s.Lag = 20
		return cpus(s)
	}
	cast := func(s *match.Setup, characters ...logic.Character) *match.Setup {
		for seat, character := range characters {
			s.Seats[seat].Character = character
		}
		return s
	}
	oneRound := func(s *match.Setup) *match.Setup {
		s.FirstTo = 1
		return s
	}
	fight := func(giant logic.Character, difficulty logic.Difficulty, seats ...string) *match.Setup {
		s := oneRound(setupOf(match.Boss, seats...))
		s.Count, s.Boss = int32(len(seats)), boss.Terms{Giant: giant, Difficulty: difficulty}
		return party(s)
	}
	family := fight(logic.Gekka, logic.Hard, "puyo:classic", "tetro:modern", "puyo:tsu", "tetro:classic")
	family.Seats[0].Outfit = logic.Outfit{Coat: logic.FirstEarnedCoat, Hat: logic.StrawHat, Pieces: logic.GemPieces}
	family.Seats[2].Dial, family.Seats[3].Dial = match.Little, match.Little
	family.Seats[2].Who, family.Seats[3].Who = match.Random, match.CPU(1)
	continued := fight(logic.Kaku, logic.Normal, "tetro:swift")
	continued.Boss.Wounds = 100
	endless := setupOf(match.Solo, "puyo:endless")
	endless.Seats[0].Who = match.CPU(2)
	for name, setup := range map[string]*match.Setup{
		"classic": cpus(versus("puyo:classic")),
		"tsu":     cpus(versus("puyo:tsu")),
		"blocks":  cpus(versus("tetro:modern")),
		"mixed":   cpus(setupOf(match.Versus, "puyo:tsu", "tetro:modern")),
		"drill":   setupOf(match.Solo, "drill:arcade"),

		"v2-online-blocks": online(versus("tetro:swift")),
		"v2-online-mixed":  online(setupOf(match.Versus, "puyo:tsu", "tetro:modern")),
		"v2-swift":         swift,
		"v2-dial-1-5":      dialled(versus("puyo:tsu"), 1, 5),
		"v2-dial-2-4":      dialled(setupOf(match.Versus, "tetro:modern", "puyo:classic"), 2, 4),
		"v2-race-1-5":      dialled(versus("drill:arcade"), 1, 5),
		"v2-race-2-4":      dialled(versus("drill:classic"), 2, 4),

		"v3-little":          child,
		"v3-three":           party(setupOf(match.Versus, "puyo:classic", "puyo:tsu", "tetro:modern")),
		"v3-two-against-two": party(setupOf(match.Versus, "puyo:tsu", "tetro:modern", "tetro:modern", "puyo:tsu"), 1, 2, 1, 2),
		"v3-race-of-four":    party(setupOf(match.Versus, "drill:arcade", "drill:arcade", "drill:arcade", "drill:arcade")),

		"v3-fever":        cast(cpus(versus("puyo:fever")), logic.Pachi, logic.Mofu),
		"v3-fever-online": oneRound(online(setupOf(match.Versus, "puyo:fever", "tetro:modern"))),
		"v3-fever-little": oneRound(dialled(versus("puyo:fever"), match.Little, 4)),
		"v3-nonstop":      cast(cpus(versus("puyo:nonstop")), logic.Hibana, logic.Horu),
		"v3-endless":      endless,
		"v3-swap":         cpus(versus("swap:tsu")),
		"v3-swap-teams":   oneRound(party(setupOf(match.Versus, "swap:classic", "swap:classic", "swap:classic"), 1, 1, 2)),

		"v3-boss-family":    family,
		"v3-boss-continued": continued,
		"v3-boss-online":    online(fight(logic.Horu, logic.Easy, "puyo:classic", "tetro:modern")),
		"v3-boss-mofu":      fight(logic.Mofu, logic.Hard, "puyo:classic"),
		"v3-boss-keko":      fight(logic.Keko, logic.Normal, "puyo:classic"),
		"v3-boss-pachi":     fight(logic.Pachi, logic.Hard, "tetro:modern"),
		"v3-boss-hibana":    fight(logic.Hibana, logic.Hard, "puyo:tsu"),
		"v3-boss-fuku":      fight(logic.Fuku, logic.Normal, "tetro:modern"),
	} {
		t.Run(name, func(t *testing.T) {
			path := fixturePath(name)
			if _, err := os.Stat(path); err != nil && *updateFixtures {
				if err := os.WriteFile(path, must(playMatch(setup).Encode()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			rp := must(Decode(must(os.ReadFile(path))))
			if err := rp.Verify(); err != nil {
				t.Error(err)
			}
			for i, rec := range rp.Rounds {
				winner, over, score := rec.Result()
				t.Logf("round %d: %d ticks, winner %d, score %v", i+1, rec.Ticks, winner, score)
				if !over || score[0] == 0 {
					t.Error("the round is not one of real play to its end")
				}
			}
		})
	}
}
