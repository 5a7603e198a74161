package text

// BossMoves has the names of the giants' moves. It is indexed by boss.Move.
var BossMoves = [...]*Phrase{
	1: New("fight.move.shower"),
	New("fight.move.grudge"),
	New("fight.move.hurry"),
	New("fight.move.blindfold"),
	New("fight.move.jam"),
	New("fight.move.lights_out"),
	New("fight.move.lullaby"),
	New("fight.move.downpour"),
	New("fight.move.ink_cloud"),
	New("fight.move.cave_in"),
	New("fight.move.repair"),
	New("fight.move.fox_mirror"),
	New("fight.move.pop_quiz"),
	New("fight.move.moon_rocks"),
}
