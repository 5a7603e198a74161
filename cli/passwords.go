package cli

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// hidden replaces, in an error message, a word that may hold the password of a relay server.
const hidden = "(not shown)"

var turnFlag = regexp.MustCompile(`^--?turn=?`)

// hidePasswords takes a relay's password out of a message about a command line. The library that
// reads the flags repeats whatever it refuses, and such messages get into logs and bug reports.
func hidePasswords(message string, args []string) string {
	for _, word := range secretWords(args) {
		message = strings.ReplaceAll(message, strconv.Quote(word), hidden)
		// Without a colon or an at sign, an unquoted word could be any ordinary word of the message.
		if strings.ContainsAny(word, ":@") && len(word) > 1 {
			message = strings.ReplaceAll(message, word, hidden)
		}
	}
	return message
}

// secretWords returns the arguments that may hold a password, or a part of one. They are all that
// follow --turn up to the next flag, since a space may have split the value, and on the command
// line of host or join, anything with an at sign.
func secretWords(args []string) []string {
	online := slices.Contains(args, "host") || slices.Contains(args, "join")
	var words []string
	afterTurn := false
	for _, arg := range args {
		followsTurn := afterTurn && !strings.HasPrefix(arg, "--")
		looksLikeRelay := online && strings.Contains(arg, "@")
		switch {
		case turnFlag.MatchString(arg):
			afterTurn = true
			words = append(words, waysToRepeat(turnFlag.ReplaceAllString(arg, ""))...)
		case followsTurn, looksLikeRelay:
			words = append(words, waysToRepeat(arg)...)
		default:
			afterTurn = false
		}
	}

	words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	// The longest words go first, as a shorter one may be a part of them.
	slices.SortFunc(words, func(a, b string) int { return len(b) - len(a) })
	return words
}

// waysToRepeat returns what a message may show of an argument: all of it, or if it was taken for a flag,
// its name or its value.
func waysToRepeat(arg string) []string {
	name, value, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
	return []string{arg, name, value}
}
