// Package story is what is said along the adventure, and which lessons are advised after a loss.
package story

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/text"
)

// Line is something that a character says in the adventure.
type Line struct {
	Who   logic.Character // Hero, if the player's own character speaks
	Mood  logic.Mood
	Words *text.Phrase
}

// Hero stands for the character that the player has chosen.
const Hero = logic.AnyCharacter

// Script is what is said at one step. Its words are in the catalogues of package text, under "story".
type Script struct {
	Before []Line       // said before the match
	After  []Line       // said if the player wins
	Gloat  *text.Phrase // said by the rival, if the rival wins
}

// At returns what is said at a step.
func At(step adventure.Step) *Script { return &scripts[step] }

var scripts = [adventure.Length]Script{{
	Before: []Line{
		{Hero, logic.Worried, text.New("story.mofu.before_1_hero")},
		{logic.Mofu, logic.Calm, text.New("story.mofu.before_2_mofu")},
		{Hero, logic.Calm, text.New("story.mofu.before_3_hero")},
		{logic.Mofu, logic.Bold, text.New("story.mofu.before_4_mofu")},
	},
	After: []Line{
		{logic.Mofu, logic.Sad, text.New("story.mofu.after_1_mofu")},
		{logic.Mofu, logic.Calm, text.New("story.mofu.after_2_mofu")},
	},
	Gloat: text.New("story.mofu.gloat"),
}, {
	Before: []Line{
		{logic.Keko, logic.Glad, text.New("story.keko.before_1_keko")},
		{Hero, logic.Calm, text.New("story.keko.before_2_hero")},
		{logic.Keko, logic.Bold, text.New("story.keko.before_3_keko")},
	},
	After: []Line{
		{logic.Keko, logic.Sad, text.New("story.keko.after_1_keko")},
		{logic.Keko, logic.Glad, text.New("story.keko.after_2_keko")},
	},
	Gloat: text.New("story.keko.gloat"),
}, {
	Before: []Line{
		{logic.Pachi, logic.Bold, text.New("story.pachi.before_1_pachi")},
		{Hero, logic.Worried, text.New("story.pachi.before_2_hero")},
		{logic.Pachi, logic.Bold, text.New("story.pachi.before_3_pachi")},
	},
	After: []Line{
		{logic.Pachi, logic.Hurt, text.New("story.pachi.after_1_pachi")},
		{logic.Pachi, logic.Calm, text.New("story.pachi.after_2_pachi")},
	},
	Gloat: text.New("story.pachi.gloat"),
}, {
	Before: []Line{
		{logic.Horu, logic.Calm, text.New("story.horu.before_1_horu")},
		{Hero, logic.Bold, text.New("story.horu.before_2_hero")},
		{logic.Horu, logic.Bold, text.New("story.horu.before_3_horu")},
	},
	After: []Line{
		{logic.Horu, logic.Sad, text.New("story.horu.after_1_horu")},
		{logic.Horu, logic.Calm, text.New("story.horu.after_2_horu")},
	},
	Gloat: text.New("story.horu.gloat"),
}, {
	Before: []Line{
		{Hero, logic.Calm, text.New("story.kaku.before_1_hero")},
		{logic.Kaku, logic.Calm, text.New("story.kaku.before_2_kaku")},
		{Hero, logic.Worried, text.New("story.kaku.before_3_hero")},
		{logic.Kaku, logic.Bold, text.New("story.kaku.before_4_kaku")},
	},
	After: []Line{
		{logic.Kaku, logic.Hurt, text.New("story.kaku.after_1_kaku")},
		{logic.Kaku, logic.Calm, text.New("story.kaku.after_2_kaku")},
	},
	Gloat: text.New("story.kaku.gloat"),
}, {
	Before: []Line{
		{logic.Hibana, logic.Glad, text.New("story.hibana.before_1_hibana")},
		{Hero, logic.Bold, text.New("story.hibana.before_2_hero")},
		{logic.Hibana, logic.Bold, text.New("story.hibana.before_3_hibana")},
	},
	After: []Line{
		{logic.Hibana, logic.Hurt, text.New("story.hibana.after_1_hibana")},
		{logic.Hibana, logic.Calm, text.New("story.hibana.after_2_hibana")},
	},
	Gloat: text.New("story.hibana.gloat"),
}, {
	Before: []Line{
		{logic.Fuku, logic.Calm, text.New("story.fuku.before_1_fuku")},
		{Hero, logic.Calm, text.New("story.fuku.before_2_hero")},
		{logic.Fuku, logic.Bold, text.New("story.fuku.before_3_fuku")},
	},
	After: []Line{
		{logic.Fuku, logic.Glad, text.New("story.fuku.after_1_fuku")},
		{logic.Fuku, logic.Calm, text.New("story.fuku.after_2_fuku")},
	},
	Gloat: text.New("story.fuku.gloat"),
}, {
	Before: []Line{
		{logic.Gekka, logic.Glad, text.New("story.gekka.before_1_gekka")},
		{Hero, logic.Bold, text.New("story.gekka.before_2_hero")},
		{logic.Gekka, logic.Calm, text.New("story.gekka.before_3_gekka")},
		{logic.Gekka, logic.Bold, text.New("story.gekka.before_4_gekka")},
	},
	After: []Line{
		{logic.Gekka, logic.Hurt, text.New("story.gekka.after_1_gekka")},
		{logic.Gekka, logic.Sad, text.New("story.gekka.after_2_gekka")},
	},
	Gloat: text.New("story.gekka.gloat"),
}}

// Ending is what is said at the end of the adventure, after the last rival's words.
var Ending = []Line{
	{logic.Gekka, logic.Worried, text.New("story.ending.line_1_gekka")},
	{Hero, logic.Calm, text.New("story.ending.line_2_hero")},
	{logic.Gekka, logic.Glad, text.New("story.ending.line_3_gekka")},
	{logic.Kaku, logic.Calm, text.New("story.ending.line_4_kaku")},
	{logic.Horu, logic.Sad, text.New("story.ending.line_5_horu")},
	{logic.Mofu, logic.Glad, text.New("story.ending.line_6_mofu")},
}
