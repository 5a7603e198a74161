package tetro

import (
	"fmt"
	"testing"
)

func TestScoreAndAttackTables(t *testing.T) {
	const level = 3
	modernScoring, classicScoring := modern().Scoring, classic(600).Scoring
	for _, c := range []struct {
		lock                     Clear
		points, backToBackPoints int64
		attack, backToBackAttack int32
		classicPoints            int64
	}{
		{Clear{}, 0, 0, 0, 0, 0},
		{Clear{Lines: 1}, 100, 100, 0, 0, 40},
		{Clear{Lines: 2}, 300, 300, 1, 1, 100},
		{Clear{Lines: 3}, 500, 500, 2, 2, 300},
		{Clear{Lines: 4}, 800, 1200, 4, 5, 1200},
		{Clear{Spin: MiniSpin}, 100, 100, 0, 0, 0},
		{Clear{Spin: MiniSpin, Lines: 1}, 200, 300, 0, 1, 0},
		{Clear{Spin: MiniSpin, Lines: 2}, 400, 600, 1, 2, 0},
		{Clear{Spin: FullSpin}, 400, 400, 0, 0, 0},
		{Clear{Spin: FullSpin, Lines: 1}, 800, 1200, 2, 3, 0},
		{Clear{Spin: FullSpin, Lines: 2}, 1200, 1800, 4, 5, 0},
		{Clear{Spin: FullSpin, Lines: 3}, 1600, 2400, 6, 7, 0},
		{Clear{Perfect: true, Lines: 1}, 900, 900, 10, 10, 40},
		{Clear{Perfect: true, Lines: 2}, 1500, 1500, 10, 10, 100},
		{Clear{Perfect: true, Lines: 3}, 2300, 2300, 10, 10, 300},
		{Clear{Perfect: true, Lines: 4}, 2800, 4400, 10, 10, 1200},
	} {
		name := fmt.Sprintf("%+v", c.lock)
		first := modernScoring.Judge(c.lock, &Streak{}, level)
		equal(t, name+" points", first.Points, c.points*level)
		equal(t, name+" attack", first.Attack, c.attack)
		again := modernScoring.Judge(c.lock, &Streak{Difficult: true}, level)
		equal(t, name+" back-to-back points", again.Points, c.backToBackPoints*level)
		equal(t, name+" back-to-back attack", again.Attack, c.backToBackAttack)
		if c.lock.Spin == NoSpin {
			plain := classicScoring.Judge(c.lock, &Streak{Difficult: true}, level)
			equal(t, name+" classic points", plain.Points, c.classicPoints*level)
			equal(t, name+" classic attack", plain.Attack, c.backToBackAttack)
		}
	}
}

func TestCombo(t *testing.T) {
	scoring, streak := modern().Scoring, Streak{}
	for combo, attack := range []int32{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5} {
		want := Clear{Lines: 1, Combo: int32(combo), Points: 2 * int64(100+50*combo), Attack: attack}
		equal(t, "clear", scoring.Judge(Clear{Lines: 1}, &streak, 2), want)
	}
	scoring.Judge(Clear{Spin: FullSpin}, &streak, 1)
	equal(t, "combo after a spin that cleared nothing", scoring.Judge(Clear{Lines: 1}, &streak, 1).Combo, 0)
}

func TestOnlyAPlainClearBreaksBackToBack(t *testing.T) {
	scoring, streak := modern().Scoring, Streak{}
	for i, c := range []Clear{
		{Spin: FullSpin},
		{Lines: 4},
		{},
		{Lines: 1, Spin: MiniSpin, BackToBack: true},
		{Spin: MiniSpin},
		{Lines: 4, BackToBack: true},
		{Lines: 3},
		{Lines: 4},
	} {
		got := scoring.Judge(Clear{Lines: c.Lines, Spin: c.Spin}, &streak, 1)
		equal(t, fmt.Sprint("lock ", i), got.BackToBack, c.BackToBack)
	}
}
