package story

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/text"
)

// A cue is a line as the script has it, before it is known who the hero is. It has either words or a remark of the
// hero's. The words are in the catalogues of package text, under "story".
type cue struct {
	words *text.Phrase // what the character opposite the team says
	hero  remark
	who   logic.Character // who stands opposite, if not the rival
	mood  logic.Mood      // of the character opposite
	team  logic.Mood      // of the hero and the mate
	sight logic.Sight
}

// A script is what is said at one step.
type script struct {
	twin   *text.Phrase // the rival's greeting to a hero or a mate who is the same character
	before []cue        // comes before the challenge
	after  []cue        // follows a win, and says where to go next
	gloat  *text.Phrase // follows a loss
}

// prologue is the night of the theft.
var prologue = []cue{
	{hero: stargazing, team: logic.Glad, sight: logic.Stars},
	{words: text.New("story.prologue.thief"), who: logic.Gekka, mood: logic.Bold, team: logic.Worried, sight: logic.Theft},
	{hero: vow, team: logic.Bold},
}

var scripts = [adventure.Length]script{{
	twin: text.New("story.mofu.twin"),
	before: []cue{
		{hero: askSack, team: logic.Calm},
		{words: text.New("story.mofu.counting"), mood: logic.Sad},
	},
	after: []cue{
		{words: text.New("story.mofu.beaten"), mood: logic.Sad, team: logic.Glad},
		{words: text.New("story.mofu.clue"), mood: logic.Calm},
	},
	gloat: text.New("story.mofu.gloat"),
}, {
	twin: text.New("story.keko.twin"),
	before: []cue{
		{words: text.New("story.keko.washout"), mood: logic.Glad, sight: logic.GarbageHeap},
		{hero: seeHeap, team: logic.Worried, sight: logic.GarbageHeap},
	},
	after: []cue{
		{words: text.New("story.keko.beaten"), mood: logic.Sad, team: logic.Glad},
		{words: text.New("story.keko.clue"), mood: logic.Glad},
	},
	gloat: text.New("story.keko.gloat"),
}, {
	twin: text.New("story.pachi.twin"),
	before: []cue{
		{words: text.New("story.pachi.toll"), mood: logic.Bold},
		{hero: seekSack, team: logic.Calm},
	},
	after: []cue{
		{words: text.New("story.pachi.beaten"), mood: logic.Hurt, team: logic.Glad},
		{words: text.New("story.pachi.clue"), mood: logic.Calm},
	},
	gloat: text.New("story.pachi.gloat"),
}, {
	twin: text.New("story.horu.twin"),
	before: []cue{
		{words: text.New("story.horu.finders"), mood: logic.Calm, sight: logic.HeldStar},
		{hero: claimStar, team: logic.Bold, sight: logic.HeldStar},
	},
	after: []cue{
		{words: text.New("story.horu.beaten"), mood: logic.Hurt, team: logic.Glad, sight: logic.HeldStar},
		{words: text.New("story.horu.clue"), mood: logic.Calm, sight: logic.GivenStar},
	},
	gloat: text.New("story.horu.gloat"),
}, {
	twin: text.New("story.kaku.twin"),
	before: []cue{
		{hero: askMinute, team: logic.Calm},
		{words: text.New("story.kaku.booked"), mood: logic.Calm},
	},
	after: []cue{
		{words: text.New("story.kaku.beaten"), mood: logic.Hurt, team: logic.Glad},
		{words: text.New("story.kaku.clue"), mood: logic.Calm},
	},
	gloat: text.New("story.kaku.gloat"),
}, {
	twin: text.New("story.hibana.twin"),
	before: []cue{
		{words: text.New("story.hibana.paint"), mood: logic.Glad},
		{hero: accuse, team: logic.Bold},
	},
	after: []cue{
		{words: text.New("story.hibana.beaten"), mood: logic.Hurt, team: logic.Glad},
		{words: text.New("story.hibana.clue"), mood: logic.Calm},
	},
	gloat: text.New("story.hibana.gloat"),
}, {
	twin: text.New("story.fuku.twin"),
	before: []cue{
		{words: text.New("story.fuku.pupil"), mood: logic.Calm},
		{hero: askWay, team: logic.Calm},
	},
	after: []cue{
		{words: text.New("story.fuku.beaten"), mood: logic.Glad, team: logic.Glad},
		{words: text.New("story.fuku.clue"), mood: logic.Calm},
	},
	gloat: text.New("story.fuku.gloat"),
}, {
	twin: text.New("story.gekka.twin"),
	before: []cue{
		{words: text.New("story.gekka.behold"), mood: logic.Glad, sight: logic.Sack},
		{hero: demand, team: logic.Bold, sight: logic.Sack},
		{words: text.New("story.gekka.excuse"), mood: logic.Calm, sight: logic.Sack},
	},
	gloat: text.New("story.gekka.gloat"),
}}

// challenges has the line with which a rival leads into each twist. It is the last before the match.
var challenges = [adventure.TwistCount]cue{
	adventure.Plain:      {words: text.New("story.mofu.challenge"), mood: logic.Bold},
	adventure.PlainRace:  {words: text.New("story.mofu.race"), mood: logic.Bold},
	adventure.Washout:    {words: text.New("story.keko.challenge"), mood: logic.Bold, sight: logic.GarbageHeap},
	adventure.Rubble:     {words: text.New("story.keko.rubble"), mood: logic.Bold, sight: logic.GarbageHeap},
	adventure.Fever:      {words: text.New("story.pachi.challenge"), mood: logic.Bold, team: logic.Worried},
	adventure.RivalFever: {words: text.New("story.pachi.challenge"), mood: logic.Bold, team: logic.Worried},
	adventure.Landslide:  {words: text.New("story.pachi.landslide"), mood: logic.Bold, team: logic.Worried},
	adventure.DrillRace:  {words: text.New("story.horu.challenge"), mood: logic.Bold, sight: logic.HeldStar},
	adventure.LongRace:   {words: text.New("story.horu.long_race"), mood: logic.Bold, sight: logic.HeldStar},
	adventure.Swap:       {words: text.New("story.kaku.challenge"), mood: logic.Bold, team: logic.Worried},
	adventure.QuickSwap:  {words: text.New("story.kaku.quick_swap"), mood: logic.Bold, team: logic.Worried},
	adventure.OtherDrill: {words: text.New("story.kaku.other_drill"), mood: logic.Bold, team: logic.Worried},
	adventure.Double:     {words: text.New("story.hibana.challenge"), mood: logic.Bold, team: logic.Worried, sight: logic.FoxFire},
	adventure.Exam:       {words: text.New("story.fuku.challenge"), mood: logic.Bold},
	adventure.OneLife:    {words: text.New("story.fuku.one_life"), mood: logic.Bold},
	adventure.Showdown:   {words: text.New("story.gekka.challenge"), mood: logic.Bold, team: logic.Bold, sight: logic.Sack},
}

// growing follows the duel with the last rival.
var growing = []cue{
	{words: text.New("story.giant.eclipsed"), mood: logic.Hurt, team: logic.Glad, sight: logic.Sack},
	{words: text.New("story.giant.crescent"), mood: logic.Bold, sight: logic.Sack},
	{words: text.New("story.giant.grown"), mood: logic.Glad, team: logic.Worried, sight: logic.Growing},
	{hero: seeGiant, team: logic.Bold, sight: logic.Giant},
}

var giantsGloat = cue{words: text.New("story.giant.gloat"), mood: logic.Glad, team: logic.Sad, sight: logic.Giant}

// release follows the giant's fall.
var release = []cue{
	{words: text.New("story.ending.waning"), mood: logic.Sad, team: logic.Glad, sight: logic.BeatenGiant},
	{words: text.New("story.ending.magnificent"), mood: logic.Calm, team: logic.Glad, sight: logic.Release},
	{hero: explain, team: logic.Calm, sight: logic.Stars},
	{words: text.New("story.ending.audience"), mood: logic.Glad, sight: logic.Stars},
}

// epilogue closes the story where it began.
var epilogue = []cue{
	{words: text.New("story.ending.count_kaku"), who: logic.Kaku, mood: logic.Calm, sight: logic.Stars},
	{words: text.New("story.ending.pocket_horu"), who: logic.Horu, mood: logic.Worried, sight: logic.PocketedStar},
	{words: text.New("story.ending.asleep_mofu"), who: logic.Mofu, mood: logic.Calm, sight: logic.Sleep},
}
