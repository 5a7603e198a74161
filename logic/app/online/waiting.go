package online

import (
	"cmp"

	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/text"
)

// waiting is what an onlineScene knows until both are seated.
type waiting struct {
	addresses []string
	knocker   *netplay.Session
	code      string // the host's invite, or the guest's reply
	wanted    bool   // that code goes to the clipboard once it is ready
	replied   bool   // the host has pasted the reply, or the guest has copied it
	answered  bool
}

// receive is a host's tick at the door.
func (r *onlineScene) receive() {
	r.Shell.Refused(r.reception.Tick())
	r.knocker = r.reception.Knocking()
	if r.knocker != nil && r.Accept {
		r.answer(true)
	}
	r.session = r.reception.Seated
	if r.session != nil {
		return
	}
	r.Shell.InvalidateIf(r.screen.Age == 3*hintTicks || r.showing == knocked)
	if code, problem := r.door.Code(); code != "" && r.wanted {
		r.wanted = false
		r.publish(code)
		widgets.CopyText(r.Seats, code, text.InviteCopied)
		if r.Shell.Refused(problem) {
			r.Shell.Warn(problem)
		}
	}
}

// dial is a guest's tick before the host has answered.
func (r *onlineScene) dial() {
	if reply := r.call.Reply(); reply != "" {
		r.publish(reply)
	}
	if r.wanted && r.code != "" {
		r.wanted = false
		r.replied = true
		r.Shell.Invalidate()
		widgets.CopyText(r.Seats, r.code, text.ReplyCopied)
	}
	if r.call.Answered() != r.answered {
		r.answered = !r.answered
		r.Shell.Invalidate()
	}
}

func (r *onlineScene) publish(code string) {
	if code != r.code && r.Announce != nil {
		r.Announce(code)
	}
	r.Shell.InvalidateIf(code != r.code || r.door != nil)
	r.code = code
}

func (r *onlineScene) makeInvite() {
	r.wanted = true
	r.door.Invite(r.Servers)
}

func (r *onlineScene) answer(yes bool) {
	if r.knocker != nil {
		r.reception.Answer(r.knocker, yes)
		r.knocker = nil
		r.showing = hosting
		r.screen.Cursor = 0
	}
}

func (r *onlineScene) hostPage(m *shell.MenuScene) {
	sh := r.Shell
	m.Title, m.Body = sh.Say(text.Hosting), sh.Say(text.HostingBody)
	if r.replied {
		m.Title, m.Body = sh.Say(text.Opening), sh.Say(text.RouterHelp)
	} else if r.code == "" && m.Age >= 3*hintTicks {
		m.Body = sh.Say(text.FirewallHelp)
	}
	m.Table = &menu.Table{Plain: true, Columns: []menu.Column{{Percent: 25, Align: -1}, {Percent: 75, Align: 1}}}
	for _, address := range r.addresses {
		m.Table.Add(sh.Say(text.Address), address)
	}
	invite := m.Button(text.CopyInvite, r.makeInvite)
	invite.Note = sh.Say(text.CopyNote)
	if r.wanted {
		invite.Label = sh.Say(text.MakingInvite)
	}
	reply := m.Button(text.PasteReply, func() {
		if code, err := r.Seats.Desktop.Clipboard(); !sh.Failed(text.BadClipboard, err) && !sh.Refused(r.door.Reply(code)) {
			r.replied = true
		}
	})
	reply.Note = sh.Say(text.ReplyNote)
	reply.Disabled = r.code == ""
	m.BackButton()
}

func (r *onlineScene) knockPage(m *shell.MenuScene) {
	if r.knocker != nil {
		m.Title = r.Shell.Say(text.Knocks, cmp.Or(r.knocker.Cards[netplay.GuestSeat].Name, r.Shell.Say(text.Somebody)))
	}
	m.Button(text.LetIn, func() { r.answer(true) })
	m.Button(text.TurnAway, func() { r.answer(false) })
}

func (r *onlineScene) callPage(m *shell.MenuScene) {
	sh := r.Shell
	m.Title, m.Body = sh.Say(text.Calling), sh.Say(text.CallingBody)
	switch {
	case r.answered && r.Invite == nil:
		m.Body = sh.Say(text.AwaitingYes)
	case r.replied:
		m.Body, m.Note = sh.Say(text.RouterHelp), sh.Say(text.ReplyCopied)
	case r.code != "":
		m.Body = sh.Say(text.ReplyBody)
	}
	if r.Invite != nil {
		// It is never locked, or the cursor would begin on Back, where a double press hangs up.
		m.Button(text.CopyReply, func() { r.wanted = true })
	}
	m.BackButton()
}
