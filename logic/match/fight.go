package match

import "rensa/logic/boss"

// Fight is what can be seen of the round's boss fight, or nil in any other mode. It is for reading.
func (r *Round) Fight() *boss.State {
	if r.fight.Terms == (boss.Terms{}) {
		return nil
	}
	return &r.fight
}
