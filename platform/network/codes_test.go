package network

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

func sampleInvite() invite {
	return invite{token{1, 2, 3}, token{4, 5, 6}, []netip.AddrPort{
		netip.MustParseAddrPort("192.168.1.5:47367"), netip.MustParseAddrPort("[2001:db8::1]:47367"), netip.MustParseAddrPort("203.0.113.9:60000"),
	}}
}

func same(a, b invite) bool {
	return a.secret == b.secret && a.key == b.key && slices.Equal(a.addresses, b.addresses)
}

func TestACodeSurvivesAChat(t *testing.T) {
	want := sampleInvite()
	code := want.code()
	for _, pasted := range []string{code, "\ufeff " + code + "\r\n", strings.ToLower(code), "join me: `" + code + "`!", code[:20] + "\r\n " + code[20:], "これ：" + code + "です"} {
		if got, err := parseInvite(pasted); err != nil || !same(got, want) {
			t.Errorf("%q gives %v, %v", pasted, got, err)
		}
	}
}

func TestNoSlipInACodeIsMisread(t *testing.T) {
	want := sampleInvite()
	code := want.code()
	for i := range len(code) {
		for _, slip := range []string{code[:i], code[:i] + code[i+1:], code[:i] + "Q" + code[i+1:], code[:i] + "7" + code[i:]} {
			if got, err := parseInvite(slip); err == nil && !same(got, want) {
				t.Errorf("%q is read as %v", slip, got)
			}
		}
	}
}

func TestAWrongCodeSaysWhatIsWrong(t *testing.T) {
	own, other := sampleInvite(), sampleInvite()
	other.secret[0]++
	to := func(addresses ...string) string {
		i := invite{}
		for _, at := range addresses {
			i.addresses = append(i.addresses, netip.MustParseAddrPort(at))
		}
		return i.code()
	}
	for code, want := range map[string]error{
		"": errNoCode, "hunter2": errNoCode, own.code()[:40]: errDamagedCode, own.reply(own.addresses): errNotInvite,
		strings.Repeat(" ", maxCodeText) + own.code(): errNoCode, "RENSA-INVITE-AI6AZDVB": errNewerCode,
		to(): errDamagedCode, to("255.255.255.255:1"): errDamagedCode, to("224.0.0.1:1"): errDamagedCode, to("0.0.0.0:1"): errDamagedCode, to("192.0.2.1:0"): errDamagedCode,
		to(slices.Repeat([]string{"192.0.2.1:1"}, maxAddresses+1)...): errDamagedCode,
	} {
		if _, err := parseInvite(code); !errors.Is(err, want) {
			t.Errorf("the invite %.60q gives %v, want %v", code, err, want)
		}
	}
	for code, want := range map[string]error{own.reply(own.addresses): nil, own.code(): errNotReply, other.reply(own.addresses): errOtherReply} {
		if _, err := own.parseReply(code); !errors.Is(err, want) {
			t.Errorf("the reply %q gives %v, want %v", code, err, want)
		}
	}
}

func TestAddressesAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"127.0.0.1": "127.0.0.1:47367", "\t10.0.0.2:5\n": "10.0.0.2:5", ":0": "0.0.0.0:0", "localhost:9": "127.0.0.1:9", "::1": "[::1]:47367", "[::1]": "[::1]:47367", "[::1]:7": "[::1]:7",
		"example.org": "", "1.2.3.4:65536": "", "1.2.3": "", "1.2.3.4:": "",
	} {
		if at, err := ParseListen(text); (err == nil) != (want != "") || err == nil && at.String() != want {
			t.Errorf("%q gives %v, %v", text, at, err)
		}
	}
	if got := broadcast(netip.MustParsePrefix("172.16.5.4/20")); got.String() != "172.16.15.255" {
		t.Errorf("the broadcast address is %v", got)
	}
}

// FuzzCode also wraps its bytes in a good checksum, to come past that.
func FuzzCode(f *testing.F) {
	own := sampleInvite()
	f.Add(own.code())
	f.Add(own.reply(own.addresses))
	f.Add(string(appendAddresses(make([]byte, 32), own.addresses)))
	f.Fuzz(func(t *testing.T, text string) {
		for _, code := range []string{text, encodeCode(inviteKind, []byte(text), nil), encodeCode(replyKind, []byte(text), nil)} {
			if addresses, err := own.parseReply(code); err == nil && !slices.Equal(addresses, own.addresses) {
				t.Errorf("a forged reply leads to %v", addresses)
			}
			if i, err := parseInvite(code); err == nil {
				if again, err := parseInvite(i.code()); err != nil || !same(again, i) || len(i.addresses) > maxAddresses {
					t.Errorf("%v comes back as %v, %v", i, again, err)
				}
			}
		}
	})
}
