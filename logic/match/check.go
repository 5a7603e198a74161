package match

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// ErrCustomPieces refuses a fumen under rules with pieces of their own.
var ErrCustomPieces = logic.Errorf("setup.fumen_pieces", "a fumen needs the standard pieces")

// Check reports why the set-up cannot be played.
func (s *Setup) Check() error {
	switch {
	case s.Mode != Boss && s.Count != 0 && (s.Count < MinVersusSeats || s.Count > logic.MaxSeats):
		return logic.Errorf("setup.seats", "versus has %d to %d seats, not %d", MinVersusSeats, logic.MaxSeats, s.Count)
	case s.FirstTo < 1 || s.FirstTo > MaxFirstTo:
		return logic.Errorf("setup.first_to", "a match is first to 1 to %d rounds, not %d", MaxFirstTo, s.FirstTo)
	case s.Lag < 0 || s.Lag > MaxLag:
		return logic.Errorf("setup.lag", "a lag is 0 to %d ticks, not %d", MaxLag, s.Lag)
	case s.Mode == Versus && s.Mates(0).Count() == s.Boards():
		return ErrOneTeam
	}

	if err := s.checkFight(); err != nil {
		return err
	}
	if err := s.checkSwap(); err != nil {
		return err
	}
	for seat := range s.Boards() {
		if err := s.checkSeat(&s.Seats[seat]); err != nil {
			return err
		}
		if err := s.checkFever(&s.Seats[seat].Rules); err != nil {
			return err
		}
	}

	switch {
	case s.Stack != (tetro.Position{}) && !s.HasBoard(Tetro):
		return logic.Errorf("setup.fumen_game", "a fumen is for tetro only")
	case s.Field != (puyo.Field{}) && !s.HasBoard(Puyo):
		return logic.Errorf("setup.field_game", "a starting field is for puyo only; tetro takes a fumen")
	}
	return nil
}

func (s *Setup) checkSeat(seat *Seat) error {
	game := seat.Rules.Game
	switch {
	case s.Mode == Versus && !game.hasMode(Versus):
		return logic.Errorf("setup.solo_only", "%s is a solo game and has no versus mode: use --mode solo", game)
	case game.Info().Races && !s.playsOnly(game):
		return logic.Errorf("setup.race",
			"%s is a race without garbage, so it cannot face another game: give it to every seat", game)
	case seat.Dial != 0 && !seat.Dial.Exists():
		return unknownDial(seat.Dial.String())
	case s.Mode != Versus && game.Info().NoSolo:
		return logic.Errorf("setup_rules.versus_only", "%s is played only in versus, not in %s", game, s.Mode)
	case !game.hasMode(s.Mode):
		return logic.Errorf("setup.no_training", "training is for puyo and tetro: play %s with --mode solo", game)
	case seat.Who.Level() > 0 && !game.Info().HasCPU:
		return logic.Errorf("setup.no_cpu", "%s has no CPU player: use human, idle or random", game)
	case game.HasBoard(Tetro) && seat.Rules.Tetro.Pieces.Custom() && s.Stack != (tetro.Position{}):
		return ErrCustomPieces
	case seat.Who == Bot && game != Puyo:
		return logic.Errorf("setup.bot_game", "a bot plays puyo only, not %s", game)
	case seat.GarbageRows < 0 || seat.GarbageRows > MaxGarbageRows:
		return logic.Errorf("setup.garbage_rows",
			"a handicap is 0 to %d rows of garbage, not %d", MaxGarbageRows, seat.GarbageRows)
	}
	return nil
}

// checkFever reports what the set-up has that cannot go with a seat's fever, or with its pieces of three and four.
func (s *Setup) checkFever(rules *Rules) error {
	if rules.Game != Puyo || rules.PlainPairs() {
		return nil
	}

	hasBot := slices.ContainsFunc(s.Playing(), func(seat Seat) bool { return seat.Who == Bot })
	showsLink := s.Mode == Training && s.Link != nil && (len(s.Link.Steps) > 0 || s.Link.Goal != "")
	switch {
	case hasBot:
		return logic.Errorf("setup_rules.bot",
			"a bot knows only pairs and no fever, so no seat can play by the rules %s", rules.Name)
	case showsLink:
		return logic.Errorf("setup_rules.link",
			"a link's moves and puzzles are for pairs without fever, so they cannot be played by the rules %s", rules.Name)
	case rules.Puyo.Fever.Mode == puyo.EndlessFever && s.Field != (puyo.Field{}):
		return logic.Errorf("setup_rules.field",
			"the rules %s begin with a ready-made chain, so they take no starting field", rules.Name)
	}
	return nil
}

// PlainPairs reports whether the rules are those of one Puyo board that is dealt only pairs and has no fever.
// Bots, links and the review's advice know no other kind.
func (r *Rules) PlainPairs() bool {
	return r.Game == Puyo && r.Puyo.OnlyPairs() && r.Puyo.Fever.Mode == puyo.NoFever
}

// HasBoard reports whether any seat has a board of the game.
func (s *Setup) HasBoard(game Game) bool {
	return slices.ContainsFunc(s.Playing(), func(seat Seat) bool { return seat.Rules.Game.HasBoard(game) })
}

// playsOnly reports whether every seat plays the game.
func (s *Setup) playsOnly(game Game) bool {
	return !slices.ContainsFunc(s.Playing(), func(seat Seat) bool { return seat.Rules.Game != game })
}
