package chance

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// These are the numbers of inputs for a field of Rensa, for the garbage on its way there, and for fever.
const (
	rensaInputs  = 22
	dangerInputs = 12
	feverInputs  = 9
)

// describeRensa fills in the inputs of a side's board of Rensa.
func (j *Judge) describeRensa(s *side, in *Inputs) summary {
	board := &s.rensa
	ready := board.prospectsOf(&board.field, &j.triggers)

	grade := describeGrade(s.grade)
	field := describeField(board, &ready)
	danger := j.describeDanger(s, &ready)
	next := in.put(rensaPart, grade[:])
	next = in.put(next, field[:])
	in.put(next, danger[:])
	if board.state.Rules.Fever.Mode != puyo.NoFever {
		fever := describeFever(s)
		in.put(feverPart, fever[:])
	}

	puyos, garbage := contents(&board.field)
	rowsTaken := puyo.VisibleRows - board.headroom(&board.field) + s.incoming()/puyo.Width
	return summary{
		height:   ratio(min(rowsTaken, 2*puyo.VisibleRows), puyo.VisibleRows),
		buried:   ratio(garbage, 24),
		material: ratio(puyos, 36),
		attack:   amount(ready.most()),
		incoming: amount(s.incoming()),
		busy:     ratio(board.busyTicks, 8*logic.TicksPerSecond),
	}
}

// contents counts a field's coloured puyos and its garbage.
func contents(field *puyo.Field) (puyos, garbage int32) {
	garbage = int32(field.Holding(puyo.Garbage).Count())
	return int32(field.Filled().Count()) - garbage, garbage
}

// describeField describes a board as it stands when its chain has ended.
func describeField(board *rensaBoard, ready *prospects) [rensaInputs]int16 {
	field := &board.field
	rules := board.state.Rules

	var heights puyo.Heights
	heights.Measure(field)
	var roughness int32
	for x := 1; x < puyo.Width; x++ {
		roughness += abs(heights[x] - heights[x-1])
	}
	first, last := heights.Span()
	shutColumns := int32(puyo.Width - 1 - last + first)

	puyos, garbage := contents(field)
	headroom := board.headroom(field)
	joined := field.Connections()
	latentLinks, cover := field.Latent(&rules.Scoring)

	return [...]int16{
		// These inputs tell the rules apart.
		flag(rules.Attack == puyo.AttackPoints), ratio(rules.Colours-4, 1),
		// These inputs say what is in the field.
		ratio(puyos, 36), ratio(garbage, 24), clamped(garbage, 6), ratio(max(puyos+garbage-48, 0), 18),
		// These inputs say how near the field is to losing.
		ratio(puyo.VisibleRows-headroom, 8), ratio(max(4-headroom, 0), 3), 3 * flag(!rules.HasRoom(field)),
		ratio(roughness, 12), ratio(shutColumns, 3),
		// These inputs say how well the field is built.
		ratio(joined.Twos, 8), ratio(joined.Threes, 6), ratio(latentLinks, 6), clamped(cover, 4),
		// These inputs describe the field's largest chain.
		amount(ready.byKeys[0]), amount(ready.byKeys[1]), amount(ready.byKeys[2]),
		clamped(ready.most(), 36), ratio(ready.links, 6),
		// These inputs are the all-clear bonus, and the time until the player can move again.
		ratio(board.bonus, 30), ratio(board.busyTicks, 8*logic.TicksPerSecond),
	}
}

// describeDanger describes the garbage that is on its way to a side, and what the side can do about it.
func (j *Judge) describeDanger(s *side, ready *prospects) [dangerInputs]int16 {
	board := &s.rensa
	incoming := s.incoming()

	// At least one row falls, which shows how well the field would bear a first attack.
	buried := board.field
	dropGarbage(&buried, min(max(incoming, puyo.Width), puyo.Width*puyo.VisibleRows))
	afterFall := board.prospectsOf(&buried, &j.triggers)
	if incoming == 0 {
		return [dangerInputs]int16{amount(afterFall.most())}
	}

	var timeToAnswer int32
	if s.due == 0 {
		timeToAnswer = max(s.dueIn-board.busyTicks, 0)
	}
	answer := board.bestAnswer(timeToAnswer > logic.TicksPerSecond/2)
	unanswered := max(incoming-answer, 0)
	beyondReach := max(incoming-max(answer, ready.most()), 0)
	room := puyo.Width * board.headroom(&board.field)

	return [...]int16{
		amount(afterFall.most()),
		// These inputs say how much garbage is coming, and when.
		amount(incoming), clamped(incoming, 6), ratio(min(incoming, 48), 24), ratio(timeToAnswer, 5*logic.TicksPerSecond),
		// These inputs say what is left of it after the best answer in sight, and after the field's largest chain.
		amount(unanswered), amount(beyondReach), amount(max(answer-incoming, 0)),
		// These inputs say whether it would end the round, without an answer and with each of those two.
		overflow(incoming, room), overflow(unanswered, room), overflow(beyondReach, room),
		flag(answer > 0),
	}
}

// overflow is an input that rises from 0 to 2 as garbage fills the last two rows of the room, and one more.
func overflow(garbage, room int32) int16 {
	const margin = 2 * puyo.Width
	excess := garbage - max(room-margin, 0)
	return 2 * clamped(max(excess, 0), min(room, margin)+puyo.Width)
}

// describeFever describes the gauge, or the fever, of a side whose rules have one.
func describeFever(s *side) [feverInputs]int16 {
	board := &s.rensa
	fever := board.state.Fever
	rules := &board.state.Rules.Fever

	var lamps, asideRows, playLeft, seed int16
	if fever.Active {
		asideRows = ratio(puyo.VisibleRows-board.headroom(&fever.Aside), 8)
		playLeft = ratio(max(fever.TicksLeft-board.busyTicks, 0), 20*logic.TicksPerSecond)
		seed = ratio(fever.SeedLinks, 8)
	} else {
		lamps = ratio(fever.Lamps, max(rules.Lamps, 1))
	}
	awaitsSeed := fever.Active && board.field == (puyo.Field{})

	return [...]int16{
		Unit, flag(rules.Mode == puyo.EndlessFever), lamps,
		flag(fever.Active), flag(awaitsSeed), asideRows, playLeft, seed, amount(s.held),
	}
}
