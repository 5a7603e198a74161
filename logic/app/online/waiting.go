package online

import (
	"cmp"

	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/text"
)

// hostHintTicks is how long a host waits in vain before the screen says what may be wrong.
const hostHintTicks = 3 * hintTicks

// turnAwayItem is the index of the button on callerPage that says no.
const turnAwayItem = 1

// waiting is the state of the pages that are shown until the guest has been let in.
type waiting struct {
	addresses  []string // the host's own
	copyWanted bool     // the invite or the reply goes to the clipboard as soon as it is ready
	replied    bool     // the host has pasted the reply, or the guest has copied it
	answered   bool     // the guest's call has reached the host's program
}

// followHosting shows what has happened in a tick of a host's wait for a guest.
func (s *onlineScene) followHosting(news netplay.News) {
	s.Shell.Refused(news.TurnedAway)
	if s.flow.Session != nil {
		return
	}
	s.Shell.InvalidateIf(s.screen.Age == hostHintTicks || s.showing == netplay.Asking)
	if !s.copyWanted || s.flow.Code == "" {
		return
	}

	s.copyCode(text.InviteCopied)
	if problem := s.flow.CodeProblem; problem != nil {
		s.Shell.Refused(problem)
		s.Shell.Warn(problem)
	}
}

// followCall shows what has happened in a tick of a guest's call to a host.
func (s *onlineScene) followCall(news netplay.News) {
	if s.copyWanted && s.flow.Code != "" {
		s.replied = true
		s.copyCode(text.ReplyCopied)
	}

	answered := s.flow.Answered()
	s.Shell.InvalidateIf(news.CodeReady || answered != s.answered)
	s.answered = answered
}

func (s *onlineScene) copyCode(notice *text.Phrase) {
	s.copyWanted = false
	s.Shell.Invalidate()
	widgets.CopyText(s.Seats, s.flow.Code, notice)
}

// hostPage is shown while a host waits for a caller.
func (s *onlineScene) hostPage(m *shell.MenuScene) {
	sh := s.Shell
	switch {
	case s.replied:
		m.Title = sh.Say(text.Opening)
		m.Body = sh.Say(text.RouterHelp)
	case s.flow.Code == "" && m.Age >= hostHintTicks:
		m.Title = sh.Say(text.Hosting)
		m.Body = sh.Say(text.FirewallHelp)
	default:
		m.Title = sh.Say(text.Hosting)
		m.Body = sh.Say(text.HostingBody)
	}

	m.Table = &menu.Table{Plain: true, Columns: []menu.Column{{Percent: 25, Align: -1}, {Percent: 75, Align: 1}}}
	for _, address := range s.addresses {
		m.Table.Add(sh.Say(text.Address), address)
	}

	invite := m.Button(text.CopyInvite, s.copyInvite)
	invite.Note = sh.Say(text.CopyNote)
	if s.copyWanted {
		invite.Label = sh.Say(text.MakingInvite)
	}

	reply := m.Button(text.PasteReply, s.pasteReply)
	reply.Note = sh.Say(text.ReplyNote)
	reply.Disabled = s.flow.Code == ""
	m.BackButton()
}

func (s *onlineScene) copyInvite() {
	s.copyWanted = true
	s.flow.StartInvite()
}

func (s *onlineScene) pasteReply() {
	code, ok := s.paste()
	if !ok {
		return
	}
	if err := s.flow.UseReply(code); err != nil {
		s.Shell.Refused(err)
		return
	}
	s.replied = true
}

// callerPage asks the host whether to let a caller in.
func (s *onlineScene) callerPage(m *shell.MenuScene) {
	if card, found := s.flow.Caller(); found {
		name := cmp.Or(card.Name, s.Shell.Say(text.Somebody))
		m.Title = s.Shell.Say(text.Knocks, name)
	}
	m.Button(text.LetIn, func() { s.answer(true) })
	m.Button(text.TurnAway, func() { s.answer(false) })
}

// answer lets the caller in or turns them away. It goes back to the host's page at once, so that a second caller who
// waits is announced anew.
func (s *onlineScene) answer(yes bool) {
	if s.flow.Phase() != netplay.Asking {
		return
	}
	s.flow.Answer(yes)
	s.showing = netplay.Listening
	s.screen.Cursor = 0
}

// callPage is shown while a guest waits to be let in.
func (s *onlineScene) callPage(m *shell.MenuScene) {
	sh := s.Shell
	byInvite := s.flow.Invite != nil
	m.Title = sh.Say(text.Calling)
	switch {
	case s.answered && !byInvite:
		m.Body = sh.Say(text.AwaitingYes)
	case s.replied:
		m.Body = sh.Say(text.RouterHelp)
		m.Note = sh.Say(text.ReplyCopied)
	case s.flow.Code != "":
		m.Body = sh.Say(text.ReplyBody)
	default:
		m.Body = sh.Say(text.CallingBody)
	}

	if byInvite {
		// This button is enabled even before the reply code is ready. Otherwise the cursor would begin on Back, where a
		// double press would hang up.
		m.Button(text.CopyReply, func() { s.copyWanted = true })
	}
	m.BackButton()
}
