package cast

import "rensa/logic"

// A wardrobe says how a character looks when several seats have chosen it. Its coat is the colour of most of its body.
type wardrobe struct {
	coat   colour
	shades []colour                   // the darker colours that go with the coat, besides dark(coat)
	dyes   [logic.MaxSeats - 1]colour // the coat in each outfit after the character's own
}

// These are the coats of the outfits. The four that one character can have differ in brightness too, so that they
// can be told apart without seeing every colour.
var (
	snowCoat  = rgb(0xf4f0ff)
	lemonCoat = rgb(0xffe45c)
	skyCoat   = rgb(0x6cc0ff)
	berryCoat = rgb(0xd84890)
	slateCoat = rgb(0x6870a8)
	mintCoat  = rgb(0x48d8a8)
)

var wardrobes = [...]wardrobe{
	logic.Mofu:   {mofuWool, []colour{mofuWoolShade}, [...]colour{slateCoat, lemonCoat, skyCoat}},
	logic.Keko:   {leaf, []colour{kekoSkinShade, kekoFeet}, [...]colour{skyCoat, berryCoat, snowCoat}},
	logic.Pachi:  {coral, []colour{pachiTentacles}, [...]colour{skyCoat, lemonCoat, slateCoat}},
	logic.Horu:   {wood, nil, [...]colour{snowCoat, slateCoat, mintCoat}},
	logic.Kaku:   {kakuShell, []colour{kakuShellShade}, [...]colour{berryCoat, snowCoat, slateCoat}},
	logic.Hibana: {hibanaFur, []colour{hibanaFurShade}, [...]colour{snowCoat, slateCoat, skyCoat}},
	logic.Fuku:   {fukuFeathers, []colour{fukuFeatherShade, fukuWings}, [...]colour{snowCoat, wood, mintCoat}},
	logic.Gekka:  {gekkaSkin, []colour{gekkaSkinShade}, [...]colour{snowCoat, mintCoat, rgb(0xff9330)}},
}

// dyes returns the colours that an outfit puts in place of a character's own.
func dyes(who logic.Character, coat logic.Coat) map[colour]colour {
	if coat == logic.OwnCoat {
		return nil
	}
	clothes := &wardrobes[who]
	dye := clothes.dyes[coat-1]
	changes := map[colour]colour{clothes.coat: dye, dark(clothes.coat): dark(dye)}
	for _, shade := range clothes.shades {
		changes[shade] = dark(dye)
		changes[dark(shade)] = dark(dark(dye))
	}
	return changes
}
