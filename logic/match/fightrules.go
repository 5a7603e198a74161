package match

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// CanFight reports why a seat cannot fight a giant by these rules, or returns nil.
func (r *Rules) CanFight() error {
	switch {
	case !r.Game.hasMode(Boss):
		return logic.Errorf("fight_setup.game", "a boss is fought with puyo or tetro, not with %s", r.Game)
	case r.HasFever():
		return logic.Errorf("fight_setup.fever",
			"a boss fight has bursts in place of fever, so it cannot be played by the rules %s", r.Name)
	case r.Game == Tetro && r.Tetro.Pieces.Custom():
		return logic.Errorf("fight_setup.pieces",
			"a burst needs the standard pieces, so a boss cannot be fought by the rules %s", r.Name)
	}
	return nil
}

// checkFight reports why the set-up's boss fight cannot be played. It passes any other mode that names no boss.
func (s *Setup) checkFight() error {
	if s.Mode != Boss {
		if s.Boss != (boss.Terms{}) {
			return logic.Errorf("fight_setup.mode", "%s has no boss", s.Mode)
		}
		return nil
	}
	if s.Count < 0 || s.Count > logic.MaxSeats {
		return logic.Errorf("fight_setup.seats", "a boss fight has 1 to %d seats, not %d", logic.MaxSeats, s.Count)
	}

	for seat := range s.Boards() {
		if err := s.Seats[seat].Rules.CanFight(); err != nil {
			return err
		}
		if s.Seats[seat].Who == Bot {
			return logic.Errorf("fight_setup.bot", "a bot is told nothing of a boss, so it cannot join a boss fight")
		}
	}
	return s.Boss.Check(s.Boards() - s.littleSeats().Count())
}

// littleSeats is the seats in play whose dial is at the step Little.
func (s *Setup) littleSeats() (little logic.SeatSet) {
	for seat := range s.Boards() {
		if s.Seats[seat].Dial == Little {
			little = little.With(seat)
		}
	}
	return little
}

// adaptToFight changes a seat's rules for a boss fight. Nothing speeds up or floods in it, and a chain is worth the same
// under all rules, because the giant's health is. The pieces of a little seat fall only when they are pushed.
func adaptToFight(r *Rules, little bool) {
	classic := puyo.Classic()
	r.Puyo.Attack = classic.Attack
	r.Puyo.AttackPer = classic.AttackPer
	r.Puyo.LevelPuyos = 0
	r.Tetro.LinesPerLevel = 0
	r.Tetro.FloodEvery = 0
	if little {
		r.Puyo.FallTicks = 0
		r.Tetro.Gravity = tetro.Rules{}.Gravity
	}
}
