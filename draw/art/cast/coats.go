package cast

import "rensa/logic"

// A dyeable is a part of a character whose colour a coat can change.
type dyeable struct {
	colour colour
	shades []colour // the darker colours that go with the part, besides dark(colour)
}

func part(c colour, shades ...colour) dyeable { return dyeable{c, shades} }

// A prizeCoat is a coat that has to be earned. It changes three parts of a character, and marks its body.
type prizeCoat struct {
	body, trim, detail colour
	marking            marking
	markColour         colour
}

// A wardrobe holds a character's coats, and says which of its parts they change.
type wardrobe struct {
	body   dyeable // most of the character
	trim   dyeable // its clothes or its prop
	detail dyeable // something smaller

	// spares tell apart several seats that have chosen the character. They change only the body.
	spares [logic.FirstEarnedCoat - 1]colour
	prizes [logic.CoatCount - logic.FirstEarnedCoat]prizeCoat
}

// These are the colours of the spare coats. The four that one character can have in a match differ in brightness too,
// so that they can be told apart without seeing every colour.
var (
	snowCoat  = rgb(0xf4f0ff)
	lemonCoat = rgb(0xffe45c)
	skyCoat   = rgb(0x6cc0ff)
	berryCoat = rgb(0xd84890)
	slateCoat = rgb(0x6870a8)
	mintCoat  = rgb(0x48d8a8)
)

// These colours recur in the earned coats.
var (
	bullion  = rgb(0xffcf33)
	ruby     = rgb(0xe8304e)
	emerald  = rgb(0x1fb86a)
	sapphire = rgb(0x2f62e8)
	midnight = rgb(0x3a2f7c)
	pearl    = rgb(0xfffaf2)
	cocoa    = rgb(0x7a4632)
	neon     = rgb(0x6cf8e8)
)

var wardrobes = [...]wardrobe{
	logic.Mofu: {
		body: part(mofuWool, mofuWoolShade), trim: part(mofuHorns), detail: part(mofuHooves),
		spares: [...]colour{slateCoat, lemonCoat, skyCoat},
		prizes: [...]prizeCoat{
			{rgb(0xff6f8e), rgb(0x6cd860), rgb(0x2f9c58), seeds, cream},
			{rgb(0x7cecb8), rgb(0xb87850), cocoa, diamonds, cocoa},
			{rgb(0x6a34d0), bullion, rgb(0xf0a030), stars, lemonCoat},
		},
	},
	logic.Keko: {
		body: part(leaf, kekoSkinShade, kekoFeet), trim: part(kekoCanopy), detail: part(kekoBow),
		spares: [...]colour{skyCoat, berryCoat, snowCoat},
		prizes: [...]prizeCoat{
			{rgb(0xff7430), rgb(0x2f9cf0), neon, spots, midnight},
			{rgb(0x8c6cf4), rgb(0xff8cc4), lemonCoat, flowers, rgb(0xe4dcff)},
			{bullion, ruby, sapphire, sparkles, white},
		},
	},
	logic.Pachi: {
		body: part(coral, pachiTentacles), trim: part(pachiBlue), detail: part(pachiCloth, frost),
		spares: [...]colour{skyCoat, lemonCoat, slateCoat},
		prizes: [...]prizeCoat{
			{rgb(0x58d060), midnight, rgb(0xff6a78), stripes, rgb(0x187c48)},
			{rgb(0xfff0f0), bullion, ruby, spots, rgb(0xff6438)},
			{rgb(0x7a28c8), midnight, neon, rings, neon},
		},
	},
	logic.Horu: {
		body: part(wood), trim: part(horuOveralls, horuOverallsShade), detail: part(horuHelmet, horuHelmetShade),
		spares: [...]colour{snowCoat, slateCoat, mintCoat},
		prizes: [...]prizeCoat{
			{rgb(0xff8c24), emerald, pearl, stripes, rgb(0x5a2c30)},
			{rgb(0xc060f4), midnight, neon, diamonds, rgb(0xf4dcff)},
			{rgb(0xffdc48), ruby, ruby, sparkles, white},
		},
	},
	logic.Kaku: {
		body: part(kakuShell, kakuShellShade), trim: part(kakuBrass, kakuBrassShade), detail: part(kakuLight),
		spares: [...]colour{berryCoat, snowCoat, slateCoat},
		prizes: [...]prizeCoat{
			{rgb(0xff6a20), pearl, neon, chequers, pearl},
			{rgb(0x28b850), rgb(0xff8cc4), rgb(0xffb8e0), rings, rgb(0xd8ff7a)},
			{bullion, ruby, white, sparkles, white},
		},
	},
	logic.Hibana: {
		body: part(hibanaFur, hibanaFurShade), trim: part(hibanaScarf), detail: part(hibanaFlame),
		spares: [...]colour{snowCoat, slateCoat, skyCoat},
		prizes: [...]prizeCoat{
			{rgb(0xff9cc8), emerald, pearl, flowers, white},
			{rgb(0xdc2848), bullion, rgb(0xffa030), stripes, rgb(0xffb040)},
			{rgb(0x5a24b8), rgb(0xff5dac), neon, stars, lemonCoat},
		},
	},
	logic.Fuku: {
		body: part(fukuFeathers, fukuFeatherShade, fukuWings), trim: part(fukuBoard, fukuCap), detail: part(fukuBreast),
		spares: [...]colour{snowCoat, wood, mintCoat},
		prizes: [...]prizeCoat{
			{rgb(0xf83c48), rgb(0x2f9c58), rgb(0xffe0a0), diamonds, bullion},
			{rgb(0x1c64e0), emerald, rgb(0xb8fce0), rings, rgb(0x8cf878)},
			{bullion, ruby, pearl, sparkles, white},
		},
	},
	logic.Gekka: {
		body: part(gekkaSkin, gekkaSkinShade), trim: part(gekkaCape, gekkaCapeShade),
		detail: part(gekkaHorns, gekkaHornShade),
		spares: [...]colour{snowCoat, mintCoat, rgb(0xff9330)},
		prizes: [...]prizeCoat{
			{rgb(0xff7cbc), rgb(0x8c50e8), pearl, hearts, rgb(0xffe0f0)},
			{rgb(0xb01c3c), midnight, rgb(0xc8d4f8), stripes, rgb(0x501838)},
			{rgb(0xffe668), sapphire, neon, rings, rgb(0xf0a030)},
		},
	},
}

// prizeOf returns a character's earned coat. For a coat that is not earned, it returns nil.
func prizeOf(who logic.Character, coat logic.Coat) *prizeCoat {
	if coat < logic.FirstEarnedCoat {
		return nil
	}
	return &wardrobes[who].prizes[coat-logic.FirstEarnedCoat]
}

// bodyColour returns the colour of most of a character's body in a coat.
func bodyColour(who logic.Character, coat logic.Coat) colour {
	if coat == logic.OwnCoat {
		return wardrobes[who].body.colour
	}
	if prize := prizeOf(who, coat); prize != nil {
		return prize.body
	}
	return wardrobes[who].spares[coat-1]
}

// dyes returns the colours that a coat puts in place of a character's own.
func dyes(who logic.Character, coat logic.Coat) map[colour]colour {
	if coat == logic.OwnCoat {
		return nil
	}
	clothes := &wardrobes[who]
	changes := map[colour]colour{}
	clothes.body.dye(changes, bodyColour(who, coat))
	if prize := prizeOf(who, coat); prize != nil {
		clothes.trim.dye(changes, prize.trim)
		clothes.detail.dye(changes, prize.detail)
	}
	return changes
}

// dye adds the changes that give the part another colour.
func (d dyeable) dye(changes map[colour]colour, to colour) {
	changes[d.colour] = to
	changes[dark(d.colour)] = dark(to)
	for _, shade := range d.shades {
		changes[shade] = dark(to)
		changes[dark(shade)] = dark(dark(to))
	}
}
