package puyo

// VisibleState is all that a person can see of a board, and so all that a CPU may know.
// It holds nothing of the random streams.
type VisibleState struct {
	// Rules is the rules in force. In fever they have its chain power and pace, and Rules.Fever has the ordinary ones.
	Rules *Rules
	Fever *FeverState
	Field Field // with the popping puyos still in it
	// Control holds the falling piece, which is in the air only in the phase Steering.
	Control Control
	Next    [2]Colours // Coming gives these their shapes
	InPlay  ColourSet  // the colours that are dealt

	Phase Phase
	Timer int32 // ticks left of a phase other than Steering
	Ticks int32 // since control began
	Link  Link  // what flashes while Popping
	Chain Chain // the running chain so far, or the finished one until the next lock

	Pieces    int32 // locked so far
	Level     int32 // 0 if the rules have none
	FallTicks int32 // the ticks in which the coming piece falls a row

	AllClearBonus bool  // the field was emptied, so the next link sends extra garbage
	Carried       int32 // points that have made no garbage yet, as the score shows
	LastAllClear  int32 // the value of Ticks when the field was last emptied, or 0
}

// Visible returns what can be seen now.
func (b *Board) Visible() VisibleState {
	return VisibleState{
		Rules:   &b.rules,
		Fever:   &b.fever.FeverState,
		Field:   b.field,
		Control: b.control,
		Next:    b.next,
		InPlay:  b.dealer.inPlay(&b.rules),

		Phase: b.phase,
		Timer: b.timer,
		Ticks: b.ticks,
		Link:  b.link,
		Chain: b.chain,

		Pieces:    b.status.Pieces,
		Level:     b.level(),
		FallTicks: b.rules.fallTicksAt(b.level()),

		AllClearBonus: b.attack.allClear,
		Carried:       b.attack.points + b.attack.dropBonus,
		LastAllClear:  b.lastAllClear,
	}
}

// Coming returns the piece of one of the two previews, counted from 0.
func (s *VisibleState) Coming(preview int) Piece {
	index := s.Pieces + int32(preview)
	if s.Phase == Steering {
		index++
	}
	return NewPiece(s.Rules.DropSet.At(index), s.Next[preview], s.InPlay)
}

// Bonus is the garbage that an all clear adds to the next chain.
func (s *VisibleState) Bonus() int32 {
	if !s.AllClearBonus {
		return 0
	}
	return s.Rules.AllClearGarbage
}

// Worth is about the garbage that a chain would make now, with a bonus, for a seat whose handicap leaves it some percent
// of its attack. It can be too low by the fractions that a handicap saves up, and by the least attack of the first links.
func (s *VisibleState) Worth(chain Chain, bonus, percent int32) int32 {
	if chain.Links == 0 {
		return 0
	}

	garbage := s.Rules.Garbage(chain)
	if s.Rules.Attack == AttackPoints {
		garbage = (chain.Score + s.Carried) / s.Rules.Target(s.Ticks)
	}
	garbage = max(garbage, chain.Links*s.Rules.LeastAttack)
	return (garbage + bonus) * percent / 100
}

// Falls returns the latest movement in the field.
func (b *Board) Falls() *Falls { return &b.falls }

// Outlook plays a running chain to its end. It returns the field then, the whole
// chain, and the ticks until its garbage is due. Between chains, that is the field
// as it stands, the last chain and 0.
func (s *VisibleState) Outlook() (field Field, chain Chain, ticks int32) {
	field = s.Field
	chain = s.Chain
	if s.Phase != Settling && s.Phase != Popping {
		return field, chain, 0
	}

	ticks = s.Timer
	if s.Phase == Popping {
		falls := field.collapse(s.Link)
		ticks += s.Rules.settleTicks(falls.Longest)
	}
	for {
		link, pops := field.NextLink(&s.Rules.Scoring, chain.Links)
		if !pops {
			return field, chain, ticks
		}
		chain = chain.Then(link)
		falls := field.collapse(link)
		ticks += s.Rules.PopTicks + s.Rules.settleTicks(falls.Longest)
	}
}
