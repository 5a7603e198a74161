package app

import (
	"cmp"

	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/text"
)

// waiting is what a room knows until both are seated.
type waiting struct {
	addresses []string
	knocker   *netplay.Session
	code      string // the host's invite, or the guest's reply
	wanted    bool   // that code goes to the clipboard once it is ready
	replied   bool   // the host has pasted the reply, or the guest has copied it
	answered  bool
}

// receive is a host's tick at the door.
func (r *room) receive() {
	r.sh.refused(r.reception.Tick())
	r.knocker = r.reception.Knocking()
	if r.knocker != nil && r.Accept {
		r.answer(true)
	}
	r.session = r.reception.Seated
	if r.session != nil {
		return
	}
	r.sh.stale = r.sh.stale || r.screen.age == 3*hintTicks || r.showing == knocked
	if code, problem := r.door.Code(); code != "" && r.wanted {
		r.wanted = false
		r.publish(code)
		r.seats.copyText(code, text.InviteCopied)
		if r.sh.refused(problem) && r.sh.warn != nil {
			r.sh.warn(problem.Error())
		}
	}
}

// dial is a guest's tick before the host has answered.
func (r *room) dial() {
	if reply := r.call.Reply(); reply != "" {
		r.publish(reply)
	}
	if r.wanted && r.code != "" {
		r.wanted = false
		r.replied = true
		r.sh.stale = true
		r.seats.copyText(r.code, text.ReplyCopied)
	}
	if r.call.Answered() != r.answered {
		r.answered = !r.answered
		r.sh.stale = true
	}
}

func (r *room) publish(code string) {
	if code != r.code && r.Announce != nil {
		r.Announce(code)
	}
	r.code, r.sh.stale = code, r.sh.stale || code != r.code || r.door != nil
}

func (r *room) makeInvite() {
	r.wanted = true
	r.door.Invite(r.Servers)
}

func (r *room) answer(yes bool) {
	if r.knocker != nil {
		r.reception.Answer(r.knocker, yes)
		r.knocker = nil
		r.showing = hosting
		r.screen.Cursor = 0
	}
}

func (r *room) hostPage(m *menuScene) {
	sh := r.sh
	m.Title, m.Body = sh.say(text.Hosting), sh.say(text.HostingBody)
	if r.replied {
		m.Title, m.Body = sh.say(text.Opening), sh.say(text.RouterHelp)
	} else if r.code == "" && m.age >= 3*hintTicks {
		m.Body = sh.say(text.FirewallHelp)
	}
	m.Table = &menu.Table{Plain: true, Columns: []menu.Column{{Percent: 25, Align: -1}, {Percent: 75, Align: 1}}}
	for _, address := range r.addresses {
		m.Table.Add(sh.say(text.Address), address)
	}
	invite := m.Button(text.CopyInvite, r.makeInvite)
	invite.Note = sh.say(text.CopyNote)
	if r.wanted {
		invite.Label = sh.say(text.MakingInvite)
	}
	reply := m.Button(text.PasteReply, func() {
		if code, err := r.seats.desktop.Clipboard(); !sh.failed(text.BadClipboard, err) && !sh.refused(r.door.Reply(code)) {
			r.replied = true
		}
	})
	reply.Note = sh.say(text.ReplyNote)
	reply.Disabled = r.code == ""
	m.backButton()
}

func (r *room) knockPage(m *menuScene) {
	if r.knocker != nil {
		m.Title = r.sh.say(text.Knocks, cmp.Or(r.knocker.Cards[netplay.GuestSeat].Name, r.sh.say(text.Somebody)))
	}
	m.Button(text.LetIn, func() { r.answer(true) })
	m.Button(text.TurnAway, func() { r.answer(false) })
}

func (r *room) callPage(m *menuScene) {
	sh := r.sh
	m.Title, m.Body = sh.say(text.Calling), sh.say(text.CallingBody)
	switch {
	case r.answered && r.Invite == nil:
		m.Body = sh.say(text.AwaitingYes)
	case r.replied:
		m.Body, m.Note = sh.say(text.RouterHelp), sh.say(text.ReplyCopied)
	case r.code != "":
		m.Body = sh.say(text.ReplyBody)
	}
	if r.Invite != nil {
		// It is never locked, or the cursor would begin on Back, where a double press hangs up.
		m.Button(text.CopyReply, func() { r.wanted = true })
	}
	m.backButton()
}
