package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/nat"
	"rensa/logic/puyo"
)

// ParamGroup is a part of the settings file, under one heading.
type ParamGroup struct {
	Heading string
	Params  []logic.Param
}

// Params describes every setting.
func (s *Settings) Params() []ParamGroup {
	return []ParamGroup{
		{"Sound", []logic.Param{
			logic.BoolParam("sound", "false is silence", &s.Sound.On),
			logic.IntParam("music_level", "0 to 100", &s.Sound.Music, 0, 100),
			logic.IntParam("effects_level", "0 to 100", &s.Sound.Effects, 0, 100),
			logic.IntParam("voice_level", "0 to 100", &s.Sound.Voices, 0, 100),
			logic.IntParam("fx_level", "echo and reverberation, 0 to 100", &s.Sound.FX, 0, 100),
		}},
		{"Screen", []logic.Param{
			logic.ChoiceParam("theme", "dark, light or contrast", &s.Look.Theme, appearance.ThemeNames[:]...),
			logic.BoolParam("colour_blind", "a palette for colour blindness", &s.Look.ColourBlind),
			logic.BoolParam("reduce_motion", "no shaking or flashing", &s.Look.ReduceMotion),
			logic.BoolParam("full_screen", "", &s.FullScreen),
			logic.ChoiceParam("language", "system, en or ja", &s.Language, "system", "en", "ja"),
		}},
		{"Who has each seat, and what a guest or a CPU plays with there. A repeat of 0 leaves it to the rules.",
			s.profileParams(0, match.MinVersusSeats)},
		{"Keys, named by their place on a US keyboard", slices.Concat(
			[]logic.Param{logic.BoolParam("swap_keys", "the second set of keys plays P1", &s.SwapKeys)},
			input.KeyParams("keys1_", &s.Bindings.Keys[0]), input.KeyParams("keys2_", &s.Bindings.Keys[1]),
		)},
		{"Pads", []logic.Param{
			logic.BoolParam("rumble", "", &s.Rumble),
			logic.ChoiceParam("confirm_button", "south or east; auto is east on Nintendo's pads", &s.Bindings.Confirm, "auto", "south", "east"),
			input.PadsParam(s.Bindings.Pads),
		}},
		{"Online. These servers are contacted only for an invite.", []logic.Param{
			serverParam("stun_server", "host:port; empty for none", &s.Servers.STUN, nat.ParseSTUN),
			serverParam("turn_server", "a relay, as name:password@host:port; empty for none", &s.Servers.TURN, nat.ParseTURN),
			textParam("online_address", "the host that was last typed", &s.Address, MaxAddress),
		}},
		{"The last choices in the menus", slices.Concat(
			[]logic.Param{
				logic.ChoiceParam("mode", "where the title screen's cursor starts", &s.Mode, appearance.Modes[:]...),
				logic.BoolParam("welcomed", "false offers lesson 1 on the title screen", &s.Welcomed),
				logic.ChoiceParam("stage", "tour takes them in turn", &s.Stage, append([]string{"tour"}, logic.StageNames[1:]...)...),
			},
			s.Versus.params(), s.Party.params(), s.Boss.params(), s.soloParams(), s.Adventure.params(),
		)},
		{"Only for matches of three or four: the teams, and the third and the fourth seat", slices.Concat(
			s.Versus.teamParams(),
			s.Versus.seatParams(match.MinVersusSeats, logic.MaxSeats, "human leaves the seat empty until a pad joins"),
			s.Party.seatParams(match.MinVersusSeats, logic.MaxSeats),
			s.Boss.seatParams(match.MinVersusSeats, logic.MaxSeats),
			s.profileParams(match.MinVersusSeats, logic.MaxSeats),
		)},
	}
}

// seatPrefix begins the keys that belong to a seat, counted from 0.
func seatPrefix(seat int) string { return fmt.Sprintf("p%d_", seat+1) }

// profileParams describes the profiles of the seats from first up to, but not including, end.
func (s *Settings) profileParams(first, end int) []logic.Param {
	var params []logic.Param
	for seat := first; seat < end; seat++ {
		params = append(params, s.Profiles[seat].params(seatPrefix(seat))...)
	}
	return params
}

func (p *Profile) params(prefix string) []logic.Param {
	name := textParam(prefix+"name", fmt.Sprintf("up to %d characters; empty for a guest", loadout.MaxNameLength), &p.Name, loadout.MaxNameLength)
	return append([]logic.Param{name}, p.Params(prefix)...)
}

func (v *VersusChoice) params() []logic.Param {
	params := []logic.Param{
		logic.IntParam("first_to", "rounds to win", &v.FirstTo, 1, match.MaxFirstTo),
		loadout.ColoursParam("colours", "0 leaves it to the rules", &v.Colours),
		logic.ChoiceParam("hard_drop", "rules, on or off", &v.HardDrop, "rules", "on", "off"),
		logic.BoolParam("move_dial", "a dial moves a step in the loser's favour after each match", &v.MoveDial),
	}
	for _, game := range match.Games(match.Versus) {
		params = append(params, rulesParam("versus_"+game.String()+"_rules", &v.Rules[game]))
	}
	return append(params, v.seatParams(0, match.MinVersusSeats, "")...)
}

// seatParams describes who plays which game at the seats from first up to, but not including, end.
func (v *VersusChoice) seatParams(first, end int, playerHelp string) (params []logic.Param) {
	for seat := first; seat < end; seat++ {
		prefix := seatPrefix(seat)
		params = append(params,
			whoParam(prefix+"player", playerHelp, &v.Friends[seat]),
			whoParam(prefix+"player_versus_cpu", playerHelp, &v.Machines[seat]),
			gameParam(prefix+"game", &v.Games[seat], match.Games(match.Versus)),
		)
	}
	return params
}

func (v *VersusChoice) teamParams() (params []logic.Param) {
	for seat := range v.Teams {
		params = append(params, logic.ChoiceParam(seatPrefix(seat)+"team", "none, sun or bolt", &v.Teams[seat], "none", "sun", "bolt"))
	}
	return params
}

func (p *PartyChoice) params() []logic.Param {
	params := []logic.Param{rulesParam("party_fever_rules", &p.FeverRules)}
	return append(params, p.seatParams(0, match.MinVersusSeats)...)
}

// seatParams describes who plays at the seats from first up to, but not including, end, and their games under Fever.
func (p *PartyChoice) seatParams(first, end int) (params []logic.Param) {
	for seat := first; seat < end; seat++ {
		params = append(params,
			whoParam(seatPrefix(seat)+"player_party", "", &p.Players[seat]),
			gameParam(seatPrefix(seat)+"game_fever", &p.FeverGames[seat], FeverGames),
		)
	}
	return params
}

func (b *BossChoice) params() []logic.Param {
	params := []logic.Param{logic.ChoiceParam("boss_difficulty", "", &b.Difficulty, logic.DifficultyNames[:]...)}
	return append(params, b.seatParams(0, match.MinVersusSeats)...)
}

// seatParams describes who plays which game in a boss fight at the seats from first up to, but not including, end.
func (b *BossChoice) seatParams(first, end int) (params []logic.Param) {
	for seat := first; seat < end; seat++ {
		params = append(params,
			whoParam(seatPrefix(seat)+"player_boss", "", &b.Players[seat]),
			gameParam(seatPrefix(seat)+"game_boss", &b.Games[seat], match.Games(match.Boss)),
		)
	}
	return params
}

func (s *Settings) soloParams() []logic.Param {
	params := []logic.Param{gameParam("solo_game", &s.Solo.Game, match.Games(match.Solo))}
	for _, game := range match.Games(match.Solo) {
		params = append(params, rulesParam("solo_"+game.String()+"_rules", &s.Solo.Rules[game]))
	}
	return append(params,
		gameParam("training_game", &s.Training.Game, match.Games(match.Training)),
		rulesParam("training_rules", &s.Training.Rules),
		rulesParam("training_tetro_rules", &s.Training.BlocksRules),
		logic.ChoiceParam("training_opener", "none, tki, pco or dt", &s.Training.Opener, OpenerNames[:]...),
		logic.BoolParam("training_gravity", "", &s.Training.Gravity),
		logic.BoolParam("training_hint", "", &s.Training.Hint),
		logic.BoolParam("training_step_chains", "", &s.Training.StepChains),
		logic.BoolParam("training_trigger", "mark what would fire the best chain", &s.Training.Trigger),
		logic.ChoiceParam("training_form", "none, stairs, sandwiches, gtr or own", &s.Training.Form, FormNames[:]...),
		logic.BoolParam("training_form_mirrored", "", &s.Training.Mirrored),
		ownFormParam("training_own_form", &s.Training.OwnPicture),
		logic.IntParam("training_previews", "coming pairs shown", &s.Training.Previews, LeastPreviews, MostPreviews),
		logic.IntParam("training_seed_links", "the length of Fever's ready-made chains",
			&s.Training.SeedLinks, puyo.MinSeedLinks, puyo.MaxSeedLinks),
		logic.BoolParam("training_seeds_grow", "that length changes as in a fever", &s.Training.SeedsGrow),
		logic.BoolParam("training_seed_mark", "mark their trigger", &s.Training.SeedMark),
	)
}

func (a *AdventureChoice) params() []logic.Param {
	params := []logic.Param{
		logic.ChoiceParam("adventure_difficulty", "easy, normal or hard", &a.Difficulty, logic.DifficultyNames[:]...),
		gameParam("ladder_game", &a.Game, match.Games(match.Versus)),
	}
	for _, game := range match.Games(match.Versus) {
		params = append(params,
			rulesParam("ladder_"+game.String()+"_rules", &a.Rules[game]),
			logic.IntParam("ladder_"+game.String()+"_beaten", "the adventure starts after the rivals up to this CPU level", &a.Beaten[game], 0, match.CPULevels),
		)
	}
	return params
}

// whoParam describes a setting that holds a kind of player, such as "human" or "cpu:3".
func whoParam(key, help string, who *match.Who) logic.Param {
	return logic.Param{
		Key: key, Help: help,
		Get: func() logic.Value { return logic.Text(who.String()) },
		Set: func(v logic.Value) error {
			name := v.Text
			if v.Kind == logic.IntValue {
				// A level without "cpu:" is no player, and the error quotes it.
				name = strconv.FormatInt(v.Int, 10)
			}
			named, err := match.ParseWho(name)
			if err == nil {
				*who = named
			}
			return err
		},
	}
}

// gameParam describes a setting that holds one of the given games.
func gameParam(key string, game *match.Game, among []match.Game) logic.Param {
	var names [match.GameCount]string
	for _, g := range among {
		names[g] = g.String()
	}
	return logic.ChoiceParam(key, "", game, names[:]...)
}

// rulesParam describes a setting that names a rule set. It takes any name, because a rules file may come and go between
// runs.
func rulesParam(key string, name *string) logic.Param { return textParam(key, "", name, 255) }

// serverParam describes a setting that names a server for online invites. The function parse checks its value.
func serverParam(key, help string, server *string, parse func(string) (nat.Server, error)) logic.Param {
	param := textParam(key, help, server, 255)
	set := param.Set
	param.Set = func(v logic.Value) error {
		name, err := nat.CheckServer(v.Text, parse)
		if err != nil {
			return err
		}
		v.Text = name
		return set(v)
	}
	return param
}

// textParam describes one line of text of up to limit characters.
func textParam(key, help string, text *string, limit int) logic.Param {
	return logic.Param{
		Key: key, Help: help,
		Get: func() logic.Value { return logic.Text(*text) },
		Set: func(v logic.Value) error {
			name, fits := logic.FitName(v.Text, limit)
			if v.Kind != logic.TextValue || !fits || strings.ContainsFunc(v.Text, unicode.IsControl) {
				return logic.Errorf("value.line", "must be one line of text in quotes, of up to %d characters", limit)
			}
			*text = name
			return nil
		},
	}
}

// AllParams describes every setting in one list, without the groups that Params puts them in.
func (s *Settings) AllParams() (params []logic.Param) {
	for _, group := range s.Params() {
		params = append(params, group.Params...)
	}
	return params
}
