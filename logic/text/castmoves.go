package text

// CastMoves holds the names of each character's moves, from the smallest to the grandest. It is indexed by
// logic.Character.
var CastMoves = [...][4]*Phrase{
	1: {
		New("cast_move.mofu.bell"),
		New("cast_move.mofu.pillow"),
		New("cast_move.mofu.sheep"),
		New("cast_move.mofu.dreams"),
	},
	{
		New("cast_move.keko.puddle"),
		New("cast_move.keko.umbrella"),
		New("cast_move.keko.chorus"),
		New("cast_move.keko.rainbow"),
	},
	{
		New("cast_move.pachi.fans"),
		New("cast_move.pachi.ink"),
		New("cast_move.pachi.drum"),
		New("cast_move.pachi.wave"),
	},
	{
		New("cast_move.horu.shovel"),
		New("cast_move.horu.molehill"),
		New("cast_move.horu.drill"),
		New("cast_move.horu.treasure"),
	},
	{
		New("cast_move.kaku.magnet"),
		New("cast_move.kaku.glove"),
		New("cast_move.kaku.jets"),
		New("cast_move.kaku.power"),
	},
	{
		New("cast_move.hibana.sparkler"),
		New("cast_move.hibana.foxfire"),
		New("cast_move.hibana.rocket"),
		New("cast_move.hibana.finale"),
	},
	{
		New("cast_move.fuku.quiz"),
		New("cast_move.fuku.book"),
		New("cast_move.fuku.idea"),
		New("cast_move.fuku.marks"),
	},
	{
		New("cast_move.gekka.mirror"),
		New("cast_move.gekka.crescent"),
		New("cast_move.gekka.meteors"),
		New("cast_move.gekka.moon"),
	},
}
