package cpu

import (
	"rensa/logic"
	"rensa/logic/match"
)

// mateSkill is how well a level copes with a giant.
type mateSkill struct {
	tries int // the percent of the tasks that it tries to do
	slips int // the percent of its sideways presses that go the wrong way while left and right are exchanged
}

var mateSkills = [match.CPULevels]mateSkill{
	{tries: 25, slips: 50},
	{tries: 40, slips: 35},
	{tries: 65, slips: 20},
	{tries: 90, slips: 10},
	{tries: 100, slips: 4},
}

// mate is a CPU in a boss fight. It has its game's player do the rest.
type mate struct {
	player logic.Player
	skill  mateSkill
	random logic.Rand

	sawTask bool // a task was shown in the tick before
	tries   bool // it tries to do the task that is shown
}

func newMate(player logic.Player, who match.Who, random logic.Rand) logic.Player {
	ownRandom := logic.NewRand(random.Uint64(), logic.BossStream)
	return &mate{player: player, skill: mateSkills[who.Level()-1], random: ownRandom}
}

// Buttons implements logic.Player.
func (m *mate) Buttons(view logic.View) logic.Pad {
	seesTask := view.Fight.Task.Shown()
	if seesTask && !m.sawTask {
		m.tries = m.random.Chance(m.skill.tries)
	}
	m.sawTask = seesTask
	if !m.tries {
		view.Fight.Task = logic.TaskView{}
	}

	pad := m.player.Buttons(view)
	if view.Fight.Mirrored && pad.Pressed.Has(logic.Sideways) && !m.random.Chance(m.skill.slips) {
		return pad.Mirrored()
	}
	return pad
}
