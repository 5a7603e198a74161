package awards

import "rensa/logic/text"

var words = [KindCount]text.AwardWords{
	Chain:     text.ChainAward,
	Combo:     text.ComboAward,
	Depth:     text.DepthAward,
	Fevers:    text.FeverAward,
	Seeds:     text.SeedsAward,
	SwapCombo: text.SwapAward,
	AllClear:  text.AllClearAward,
	Pops:      text.PopsAward,
	Lines:     text.LinesAward,
	Drilled:   text.DrilledAward,
	Attack:    text.AttackAward,
	Defence:   text.DefenceAward,
	Air:       text.AirAward,
	Pace:      text.PaceAward,
	Start:     text.StartAward,
	Tough:     text.ToughAward,
	Score:     text.ScoreAward,
	Turns:     text.TurnsAward,
	Steps:     text.StepsAward,
	Lasting:   text.LastingAward,
	Damage:    text.DamageAward,
	Charge:    text.ChargeAward,
	Burst:     text.BurstAward,
	Cover:     text.CoverAward,
	Tasks:     text.TasksAward,
	Sport:     text.SportAward,
	Company:   text.CompanyAward,
	Together:  text.TogetherAward,
}

// Words returns the award's title, and its figure with what that counts.
func (a Award) Words(language text.Language) (title, figure string) {
	phrases := words[a.Kind]
	figure = phrases.Figure.In(language, text.Number(a.Figure))
	if a.Most {
		return phrases.Most.In(language), figure
	}
	return phrases.Own.In(language), figure
}
