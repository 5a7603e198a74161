package story

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/school"
	"rensa/logic/text"
)

// everyTeam yields each hero, alone and with each mate.
func everyTeam(yield func(Team) bool) {
	for hero := logic.Mofu; hero <= logic.Gekka; hero++ {
		for mate := logic.AnyCharacter; mate <= logic.Gekka; mate++ {
			if !yield(Team{Hero: Traveller{Character: hero}, Mate: Traveller{Character: mate}}) {
				return
			}
		}
	}
}

// everyLine yields each line that each hero can hear on any road, with who says it.
func everyLine() iter.Seq2[logic.Character, Line] {
	return func(yield func(logic.Character, Line) bool) {
		for hero := logic.Mofu; hero <= logic.Gekka; hero++ {
			for game := range match.GameCount {
				for _, line := range (Team{Hero: Traveller{Character: hero}}).Lines(game) {
					speaker := line.Opposite
					if line.ByHero {
						speaker = hero
					}
					if !yield(speaker, line) {
						return
					}
				}
			}
		}
	}
}

func TestEveryLineHasWordsAndASpeakerOnTheStage(t *testing.T) {
	for speaker, line := range everyLine() {
		if line.Words == nil || speaker == logic.AnyCharacter || line.Stage == logic.AnyStage {
			t.Fatalf("%+v is incomplete", line)
		}
	}
}

// Any character may be the hero or the mate, so a rival who spoke of one might send the team to itself.
func TestNoRivalSpeaksOfAnotherCharacter(t *testing.T) {
	characters := map[text.Language]*regexp.Regexp{
		text.English:  regexp.MustCompile(`(?i)\b(mofu|keko|pachi|horu|kaku|hibana|fuku|gekka|lamb|frog|octopus|mole|robot|the fox|owl)\b`),
		text.Japanese: regexp.MustCompile(`モフ|ケコ|パチ|ホル|カク|ヒバナ|フク[^ロ]|ゲッカ|ヒツジ|カエル|タコ|モグラ|ロボット|キツネ|フクロウ`),
	}
	for speaker, line := range everyLine() {
		for language, character := range characters {
			words := strings.ReplaceAll(line.Words.In(language), text.Characters[speaker].In(language), "")
			if !line.ByHero && character.MatchString(words) {
				t.Fatalf("%s says %q", logic.CharacterNames[speaker], line.Words.In(language))
			}
		}
	}
}

func TestARivalGreetsATwinAndNobodyElse(t *testing.T) {
	twin := regexp.MustCompile(`(?i)\btwin\b`)
	for team := range everyTeam {
		for step := range adventure.Step(adventure.Length) {
			greets := slices.ContainsFunc(team.Before(adventure.Meeting{Step: step}), func(line Line) bool {
				return !line.ByHero && twin.MatchString(line.Words.In(text.English))
			})
			if greets != team.Has(step.Rival()) {
				t.Errorf("%+v at step %d: greeted as a twin: %v", team, step, greets)
			}
		}
	}
}

// japaneseVoices has the first person and the endings of sentences that belong to each character alone.
var japaneseVoices = map[logic.Character]*regexp.Regexp{
	logic.Mofu:   regexp.MustCompile(`モフ|[ぁぇぉ][。？、…]`),
	logic.Keko:   regexp.MustCompile(`わたし|ケロ`),
	logic.Pachi:  regexp.MustCompile(`おいら|ぜ[。！]|やがっ|きな！|じゃねえ|さねえ`),
	logic.Horu:   regexp.MustCompile(`おら[のはがも、]|べ。|ただ。|ねえだ`),
	logic.Kaku:   regexp.MustCompile(`ワタシ|デス|マス[。カ]|マセン`),
	logic.Hibana: regexp.MustCompile(`あたし|わ[。！よ]|かしら`),
	logic.Fuku:   regexp.MustCompile(`わし[のはがもに]|じゃ[。！ぞが]|のう[。？]|ごらん`),
	logic.Gekka:  regexp.MustCompile(`余|[うくすつる]がよい|のだ[。、]`),
}

// checkVoice fails the test if Japanese words are in the voice of anybody but their speaker.
func checkVoice(t *testing.T, speaker logic.Character, words string) {
	t.Helper()
	for other, voice := range japaneseVoices {
		if other != speaker && voice.MatchString(words) {
			t.Errorf("%s speaks as %s does: %s", logic.CharacterNames[speaker], logic.CharacterNames[other], words)
		}
	}
}

func TestEachCharacterKeepsItsOwnVoiceInJapanese(t *testing.T) {
	said := map[logic.Character][]string{}
	for speaker, line := range everyLine() {
		if words := line.Words.In(text.Japanese); !slices.Contains(said[speaker], words) {
			said[speaker] = append(said[speaker], words)
		}
	}
	for speaker, lines := range said {
		inOwnVoice := 0
		for _, words := range lines {
			checkVoice(t, speaker, words)
			if japaneseVoices[speaker].MatchString(words) {
				inOwnVoice++
			}
		}
		if 2*inOwnVoice < len(lines) {
			t.Errorf("only %d of the %d lines of %s are in its voice", inOwnVoice, len(lines), logic.CharacterNames[speaker])
		}
	}
}

func TestFukuHasTheSameVoiceInSchool(t *testing.T) {
	for _, course := range school.Courses {
		for _, lesson := range course.Lessons {
			for _, phrase := range []*text.Phrase{lesson.Idea, lesson.Hint, lesson.Praise} {
				checkVoice(t, logic.Fuku, phrase.In(text.Japanese))
			}
		}
	}
}

func TestWhatALinePointsAtIsOnShow(t *testing.T) {
	atNight := func(line Line) bool { return line.Stage == logic.NightMeadow || line.Stage >= logic.Festival }
	shows := func(sights ...logic.Sight) func(Line) bool {
		return func(line Line) bool { return slices.Contains(sights, line.Sight) }
	}
	needs := map[string]func(Line) bool{
		"those stars":       atNight,
		"night sky":         atNight,
		"tonight":           atNight,
		"twinkl":            atNight,
		"good morning":      func(line Line) bool { return line.Stage == logic.Meadow },
		"my harbour":        func(line Line) bool { return line.Stage == logic.Harbour },
		"fireworks":         func(line Line) bool { return line.Stage == logic.Festival },
		"so many stars":     shows(logic.Stars),
		"little lights":     shows(logic.Release),
		"this star":         shows(logic.HeldStar),
		"this sack":         shows(logic.Sack),
		"the rain washed":   shows(logic.GarbageHeap),
		"much more of me":   shows(logic.Growing),
		"i am hard to miss": shows(logic.Giant),
		"both of me":        func(line Line) bool { return line.Doubled },
	}
	said := map[string]bool{}
	for _, line := range everyLine() {
		words := strings.ToLower(line.Words.In(text.English))
		for phrase, isOnShow := range needs {
			if !strings.Contains(words, phrase) {
				continue
			}
			said[phrase] = true
			if !isOnShow(line) {
				t.Fatalf("%q is said on stage %d with sight %d", words, line.Stage, line.Sight)
			}
		}
	}
	if len(said) != len(needs) {
		t.Errorf("the script has only these of the phrases: %v", said)
	}
}

func TestTheLastLineBeforeAMatchShowsAllItsRivals(t *testing.T) {
	for team := range everyTeam {
		company := adventure.Company{Heroes: make([]match.Seat, 1)}
		if team.HasMate() {
			company.Heroes = make([]match.Seat, 2)
		}
		for step := range adventure.Step(adventure.Length) {
			meeting := adventure.Meeting{Step: step}
			setup := meeting.Setup(company)
			lines := team.Before(meeting)
			last := lines[len(lines)-1]
			hasDouble := setup.Boards()-len(company.Heroes) > 1
			if last.Doubled != hasDouble || last.Stage != setup.Stage || last.Opposite != step.Rival() {
				t.Errorf("%+v at step %d: %+v", team, step, last)
			}
		}
	}
}
