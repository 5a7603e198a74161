package story

import (
	"rensa/logic"
	"rensa/logic/text"
)

// A remark is a place in the story at which the hero speaks. Each character has its own words for it.
type remark uint8

const (
	noRemark   remark = iota
	stargazing        // before the theft
	vow               // after the theft
	askSack           // to the first rival, in the morning
	seeHeap           // at the garbage that the rain has washed in
	seekSack          // at the harbour
	claimStar         // to the rival who has found a star
	askMinute         // to the rival who has no time
	accuse            // to the rival who is glad that the stars are gone
	askWay            // to the rival who guards the keep
	demand            // to the thief
	seeGiant          // as the thief has grown
	explain           // once the stars are back
	remarkCount
)

// remarks has the words of each character as the hero.
var remarks = [...][remarkCount]*text.Phrase{
	logic.Mofu: {
		stargazing: text.New("story.hero.mofu.stargazing"),
		vow:        text.New("story.hero.mofu.vow"),
		askSack:    text.New("story.hero.mofu.ask_sack"),
		seeHeap:    text.New("story.hero.mofu.see_heap"),
		seekSack:   text.New("story.hero.mofu.seek_sack"),
		claimStar:  text.New("story.hero.mofu.claim_star"),
		askMinute:  text.New("story.hero.mofu.ask_minute"),
		accuse:     text.New("story.hero.mofu.accuse"),
		askWay:     text.New("story.hero.mofu.ask_way"),
		demand:     text.New("story.hero.mofu.demand"),
		seeGiant:   text.New("story.hero.mofu.see_giant"),
		explain:    text.New("story.hero.mofu.explain"),
	},
	logic.Keko: {
		stargazing: text.New("story.hero.keko.stargazing"),
		vow:        text.New("story.hero.keko.vow"),
		askSack:    text.New("story.hero.keko.ask_sack"),
		seeHeap:    text.New("story.hero.keko.see_heap"),
		seekSack:   text.New("story.hero.keko.seek_sack"),
		claimStar:  text.New("story.hero.keko.claim_star"),
		askMinute:  text.New("story.hero.keko.ask_minute"),
		accuse:     text.New("story.hero.keko.accuse"),
		askWay:     text.New("story.hero.keko.ask_way"),
		demand:     text.New("story.hero.keko.demand"),
		seeGiant:   text.New("story.hero.keko.see_giant"),
		explain:    text.New("story.hero.keko.explain"),
	},
	logic.Pachi: {
		stargazing: text.New("story.hero.pachi.stargazing"),
		vow:        text.New("story.hero.pachi.vow"),
		askSack:    text.New("story.hero.pachi.ask_sack"),
		seeHeap:    text.New("story.hero.pachi.see_heap"),
		seekSack:   text.New("story.hero.pachi.seek_sack"),
		claimStar:  text.New("story.hero.pachi.claim_star"),
		askMinute:  text.New("story.hero.pachi.ask_minute"),
		accuse:     text.New("story.hero.pachi.accuse"),
		askWay:     text.New("story.hero.pachi.ask_way"),
		demand:     text.New("story.hero.pachi.demand"),
		seeGiant:   text.New("story.hero.pachi.see_giant"),
		explain:    text.New("story.hero.pachi.explain"),
	},
	logic.Horu: {
		stargazing: text.New("story.hero.horu.stargazing"),
		vow:        text.New("story.hero.horu.vow"),
		askSack:    text.New("story.hero.horu.ask_sack"),
		seeHeap:    text.New("story.hero.horu.see_heap"),
		seekSack:   text.New("story.hero.horu.seek_sack"),
		claimStar:  text.New("story.hero.horu.claim_star"),
		askMinute:  text.New("story.hero.horu.ask_minute"),
		accuse:     text.New("story.hero.horu.accuse"),
		askWay:     text.New("story.hero.horu.ask_way"),
		demand:     text.New("story.hero.horu.demand"),
		seeGiant:   text.New("story.hero.horu.see_giant"),
		explain:    text.New("story.hero.horu.explain"),
	},
	logic.Kaku: {
		stargazing: text.New("story.hero.kaku.stargazing"),
		vow:        text.New("story.hero.kaku.vow"),
		askSack:    text.New("story.hero.kaku.ask_sack"),
		seeHeap:    text.New("story.hero.kaku.see_heap"),
		seekSack:   text.New("story.hero.kaku.seek_sack"),
		claimStar:  text.New("story.hero.kaku.claim_star"),
		askMinute:  text.New("story.hero.kaku.ask_minute"),
		accuse:     text.New("story.hero.kaku.accuse"),
		askWay:     text.New("story.hero.kaku.ask_way"),
		demand:     text.New("story.hero.kaku.demand"),
		seeGiant:   text.New("story.hero.kaku.see_giant"),
		explain:    text.New("story.hero.kaku.explain"),
	},
	logic.Hibana: {
		stargazing: text.New("story.hero.hibana.stargazing"),
		vow:        text.New("story.hero.hibana.vow"),
		askSack:    text.New("story.hero.hibana.ask_sack"),
		seeHeap:    text.New("story.hero.hibana.see_heap"),
		seekSack:   text.New("story.hero.hibana.seek_sack"),
		claimStar:  text.New("story.hero.hibana.claim_star"),
		askMinute:  text.New("story.hero.hibana.ask_minute"),
		accuse:     text.New("story.hero.hibana.accuse"),
		askWay:     text.New("story.hero.hibana.ask_way"),
		demand:     text.New("story.hero.hibana.demand"),
		seeGiant:   text.New("story.hero.hibana.see_giant"),
		explain:    text.New("story.hero.hibana.explain"),
	},
	logic.Fuku: {
		stargazing: text.New("story.hero.fuku.stargazing"),
		vow:        text.New("story.hero.fuku.vow"),
		askSack:    text.New("story.hero.fuku.ask_sack"),
		seeHeap:    text.New("story.hero.fuku.see_heap"),
		seekSack:   text.New("story.hero.fuku.seek_sack"),
		claimStar:  text.New("story.hero.fuku.claim_star"),
		askMinute:  text.New("story.hero.fuku.ask_minute"),
		accuse:     text.New("story.hero.fuku.accuse"),
		askWay:     text.New("story.hero.fuku.ask_way"),
		demand:     text.New("story.hero.fuku.demand"),
		seeGiant:   text.New("story.hero.fuku.see_giant"),
		explain:    text.New("story.hero.fuku.explain"),
	},
	logic.Gekka: {
		stargazing: text.New("story.hero.gekka.stargazing"),
		vow:        text.New("story.hero.gekka.vow"),
		askSack:    text.New("story.hero.gekka.ask_sack"),
		seeHeap:    text.New("story.hero.gekka.see_heap"),
		seekSack:   text.New("story.hero.gekka.seek_sack"),
		claimStar:  text.New("story.hero.gekka.claim_star"),
		askMinute:  text.New("story.hero.gekka.ask_minute"),
		accuse:     text.New("story.hero.gekka.accuse"),
		askWay:     text.New("story.hero.gekka.ask_way"),
		demand:     text.New("story.hero.gekka.demand"),
		seeGiant:   text.New("story.hero.gekka.see_giant"),
		explain:    text.New("story.hero.gekka.explain"),
	},
}
