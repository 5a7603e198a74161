package replay

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"unicode/utf8"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
	"rensa/logic/tetro/fumen"
)

// maxLabel bounds the names in a replay, in characters.
const maxLabel = 255

// header is a set-up as a replay stores it. Every rule stands there by its key, or has the value that
// laterKeys gives it, so a replay depends neither on today's presets nor on the layout of a struct.
type header struct {
	Mode    string       `json:"mode"`
	FirstTo int32        `json:"first_to"`
	Field   []string     `json:"field,omitempty"`
	Fumen   string       `json:"fumen,omitempty"`
	Stage   string       `json:"stage,omitempty"`
	Lag     int32        `json:"lag,omitempty"`
	Quirks  []string     `json:"quirks,omitempty"`
	Boss    headerBoss   `json:"boss,omitzero"`
	Seats   []headerSeat `json:"seats"`
}

// headerSeat is a seat as a replay stores it.
type headerSeat struct {
	Player      string                 `json:"player"`
	Name        string                 `json:"name,omitempty"`
	Character   string                 `json:"character,omitempty"`
	Outfit      headerOutfit           `json:"outfit,omitzero"`
	GarbageRows int32                  `json:"garbage_rows,omitempty"`
	Dial        match.Dial             `json:"dial,omitempty"`
	Team        string                 `json:"team,omitempty"`
	Game        string                 `json:"game"`
	Preset      string                 `json:"preset"`
	RulesName   string                 `json:"rules_name"`
	Rules       map[string]logic.Value `json:"rules"`
}

// EncodeSetup returns a set-up as the line of JSON that a replay has.
func EncodeSetup(setup *match.Setup) ([]byte, error) { return json.Marshal(newHeader(setup)) }

// DecodeSetup reads a line that EncodeSetup wrote. The set-up that it returns has passed Check.
func DecodeSetup(line []byte) (setup match.Setup, err error) {
	if len(line) > maxHeaderBytes {
		return setup, logic.Errorf("replay.large_setup",
			"the replay's set-up is larger than the limit of %d KB", maxHeaderBytes>>10)
	}
	if nestsTooDeeply(line) {
		return setup, logic.Errorf("replay.deep_setup",
			"the replay's set-up is damaged: it nests more than %d deep", maxHeaderDepth)
	}

	var h header
	if err := json.Unmarshal(line, &h); err != nil {
		return setup, logic.Errorf("replay.damaged_setup", "the replay's set-up is damaged: %w", err)
	}
	setup, err = h.setup()
	if err != nil {
		return setup, logic.Errorf("replay.unplayable", "the replay's set-up cannot be played: %w", err)
	}
	return setup, nil
}

// nestsTooDeeply reports whether JSON has more than maxHeaderDepth levels. Reading a logic.Value
// goes over the text again for each level, and would take seconds on a few kilobytes of brackets.
func nestsTooDeeply(text []byte) bool {
	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	for depth := 0; depth <= maxHeaderDepth; {
		token, err := tokens.Token()
		switch {
		case err != nil:
			return false
		case token == json.Delim('[') || token == json.Delim('{'):
			depth++
		case token == json.Delim(']') || token == json.Delim('}'):
			depth--
		}
	}
	return true
}

func newHeader(setup *match.Setup) header {
	h := header{
		Mode:    setup.Mode.String(),
		FirstTo: setup.FirstTo,
		Field:   setup.Field.Rows(),
		Stage:   logic.StageNames[setup.Stage],
		Lag:     setup.Lag,
		Quirks:  quirkNames(setup.Quirks),
		Boss:    newHeaderBoss(setup),
	}
	if setup.Stack != (tetro.Position{}) {
		h.Fumen = fumen.Encode(tetro.Page{Position: setup.Stack})
	}
	for seat := range setup.Boards() {
		h.Seats = append(h.Seats, newHeaderSeat(&setup.Seats[seat]))
	}
	return h
}

func newHeaderSeat(seat *match.Seat) headerSeat {
	h := headerSeat{
		Player:      seat.Who.String(),
		Name:        label(seat.Name),
		Character:   logic.CharacterNames[seat.Character],
		Outfit:      newHeaderOutfit(seat.Outfit),
		GarbageRows: seat.GarbageRows,
		Team:        seat.Team.String(),
		Game:        seat.Rules.Game.String(),
		Preset:      seat.Rules.Preset,
		RulesName:   label(seat.Rules.Name),
		Rules:       storedValues(&seat.Rules),
	}
	if seat.Dialled() {
		h.Dial = seat.Dial
	}
	return h
}

// label cuts a name to what a replay may hold, so that whatever is written can be read.
func label(name string) string {
	name, _ = logic.FitName(name, maxLabel)
	return name
}

// decoration reads the name of a character, a stage or a hat. A name that only a later release knows must not make the replay
// unreadable, so it counts as none.
func decoration[T ~uint8](names []string, name string) T {
	index := slices.Index(names, name)
	if index < 0 {
		return 0
	}
	return T(index)
}

// setup reads the header, and checks that the set-up can be played.
func (h *header) setup() (s match.Setup, err error) {
	s.FirstTo = h.FirstTo
	s.Lag = h.Lag
	s.Stage = decoration[logic.Stage](logic.StageNames[:], h.Stage)

	s.Mode, err = match.ParseMode(h.Mode)
	if err != nil {
		return s, err
	}
	s.Quirks, err = parseQuirks(h.Quirks)
	if err != nil {
		return s, err
	}
	s.Boss, err = h.Boss.terms()
	if err != nil {
		return s, err
	}
	if err := h.readPositions(&s); err != nil {
		return s, err
	}
	if err := h.readSeats(&s); err != nil {
		return s, err
	}
	return s, s.Check()
}

// readPositions fills in what the boards start with.
func (h *header) readPositions(s *match.Setup) (err error) {
	s.Field, err = puyo.ParseRows(h.Field...)
	if err != nil || h.Fumen == "" {
		return err
	}

	pages, err := fumen.Parse(h.Fumen)
	if err != nil {
		return err
	}
	s.Stack = pages[0].Position
	return nil
}

// readSeats fills in the seats of a set-up whose mode is known.
func (h *header) readSeats(s *match.Setup) (err error) {
	count := len(h.Seats)
	if count <= logic.MaxSeats && (count > match.MinVersusSeats || s.Mode == match.Boss) {
		s.Count = int32(count)
	}
	if count != s.Boards() {
		return logic.Errorf("replay.seats", "%s has %d seats, not %d", s.Mode, s.Boards(), count)
	}

	for i := range h.Seats {
		s.Seats[i], err = h.Seats[i].seat()
		if err != nil {
			return err
		}
	}
	return nil
}

func (h *headerSeat) seat() (s match.Seat, err error) {
	if utf8.RuneCountInString(h.Name) > maxLabel || utf8.RuneCountInString(h.RulesName) > maxLabel {
		return s, logic.Errorf("replay.long_name", "a name is longer than %d characters", maxLabel)
	}
	s.Name = h.Name
	s.GarbageRows = h.GarbageRows
	s.Dial = h.Dial
	s.Character = decoration[logic.Character](logic.CharacterNames[:], h.Character)
	s.Outfit = h.Outfit.outfit()

	s.Team, err = match.ParseTeam(h.Team)
	if err != nil {
		return s, err
	}
	s.Who, err = h.who()
	if err != nil {
		return s, err
	}
	s.Rules, err = h.rules()
	if err != nil {
		return s, err
	}

	// Where the character decides how the seat plays, it is more than decoration.
	if s.Rules.Puyo.ByCharacter && s.Character == logic.AnyCharacter && h.Character != "" {
		return s, logic.Errorf("setup_rules.character",
			"unknown character %q, whose drop set and power these rules need", label(h.Character))
	}
	return s, nil
}

// who reads the seat's player. A replay may name a bot, although match.ParseWho refuses one.
func (h *headerSeat) who() (match.Who, error) {
	if h.Player == match.Bot.String() {
		return match.Bot, nil
	}
	return match.ParseWho(h.Player)
}

// rules reads the seat's rules. Every key takes its value from the file. The preset gives only what
// has no key, such as that Swap deals pairs.
func (h *headerSeat) rules() (match.Rules, error) {
	game, err := match.ParseGame(h.Game)
	if err != nil {
		return match.Rules{}, err
	}
	rules, err := match.Preset(game, h.Preset)
	if err != nil {
		return match.Rules{}, err
	}

	rules.Name = h.RulesName
	values := laterKeys(game)
	maps.Copy(values, h.Rules)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if err := rules.Set(key, values[key]); err != nil {
			return match.Rules{}, err
		}
	}

	for _, param := range rules.Params() {
		if _, given := values[param.Key]; !given {
			return match.Rules{}, logic.Errorf("replay.missing_key", "the rules lack the key %q", param.Key)
		}
	}
	return rules, nil
}
