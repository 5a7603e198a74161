package text

import "rensa/logic"

// EarnedCoat is the name of a character in one of its earned coats, such as "Sunset Hibana".
func EarnedCoat(who logic.Character, coat logic.Coat) *Phrase {
	return earnedCoats[who][coat-logic.FirstEarnedCoat]
}

var earnedCoats = [...][logic.CoatCount - logic.FirstEarnedCoat]*Phrase{
	logic.Mofu:   {New("coat.mofu.strawberry"), New("coat.mofu.mint"), New("coat.mofu.starry")},
	logic.Keko:   {New("coat.keko.jungle"), New("coat.keko.hydrangea"), New("coat.keko.golden")},
	logic.Pachi:  {New("coat.pachi.melon"), New("coat.pachi.koi"), New("coat.pachi.deep_sea")},
	logic.Horu:   {New("coat.horu.tiger"), New("coat.horu.crystal"), New("coat.horu.nugget")},
	logic.Kaku:   {New("coat.kaku.racing"), New("coat.kaku.circuit"), New("coat.kaku.deluxe")},
	logic.Hibana: {New("coat.hibana.blossom"), New("coat.hibana.sunset"), New("coat.hibana.galaxy")},
	logic.Fuku:   {New("coat.fuku.autumn"), New("coat.fuku.peacock"), New("coat.fuku.gilded")},
	logic.Gekka:  {New("coat.gekka.sweetheart"), New("coat.gekka.eclipse"), New("coat.gekka.full_moon")},
}
