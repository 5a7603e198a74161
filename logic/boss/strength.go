package boss

import "rensa/logic"

// strength is what a difficulty decides.
type strength struct {
	health       int32 // for each seat
	gauge        int32 // for each seat
	restTicks    int32 // from one move to the next warning
	warningTicks int32
	tasks        taskGrade
	garbage      int32 // the percent of a move's usual garbage that the first move sends
	growth       int32 // what each move adds to that percent, so that no fight drags on
}

const second = logic.TicksPerSecond

// strengths has each difficulty. Replays depend on it, as they do on the table of giants.
var strengths = [...]strength{
	logic.Easy: {
		health: 260, gauge: 50, restTicks: 12 * second, warningTicks: 8 * second, tasks: easierTasks, garbage: 40, growth: 1,
	},
	logic.Normal: {
		health: 790, gauge: 70, restTicks: 7 * second, warningTicks: 7 * second, tasks: usualTasks, garbage: 100, growth: 4,
	},
	logic.Hard: {
		health: 1120, gauge: 80, restTicks: 4 * second, warningTicks: 6 * second, tasks: usualTasks, garbage: 100, growth: 27,
	},
}

// FullHealth is the giant's health against a team with so many seats that are not little. Little seats add none, so
// that a small child can only help.
func (t Terms) FullHealth(seats int) int32 {
	perSeat := strengths[t.Difficulty].health * Of(t.Giant).health / 100
	return perSeat * int32(max(seats, 1))
}

// Check reports why a team with so many seats that are not little cannot fight on these terms.
func (t Terms) Check(seats int) error {
	switch {
	case t.Giant < logic.Mofu || t.Giant > logic.Gekka:
		return logic.Errorf("fight_setup.giant", "a boss fight needs one of the cast as its boss")
	case t.Difficulty > logic.Hard:
		return logic.Errorf("fight_setup.difficulty", "a boss fight is easy, normal or hard")
	case t.Wounds < 0 || t.Wounds >= t.FullHealth(seats):
		return logic.Errorf("fight_setup.wounds",
			"this boss can have lost from 0 to %d of its health, not %d", t.FullHealth(seats)-1, t.Wounds)
	}
	return nil
}
