package links

import (
	"regexp"
	"strings"

	"rensa/logic"
)

var (
	// labelledLinks match a link in BBCode, Markdown and HTML. The first group is its target.
	labelledLinks = []*regexp.Regexp{
		regexp.MustCompile(`(?i)\[url=([^\]]*)\].*?\[/url\]`),
		regexp.MustCompile(`(?i)\[url=([^\]]*)\]`),
		regexp.MustCompile(`\[[^\]\n]*\]\(((?:\?\([\d,]+\)|[^\s)])*)(?: +"[^"\n]*")?\)`),
		regexp.MustCompile(`(?i)<a [^>]*href=([^>]*)>.*?</a>`),
	}
	// markup matches a closing tag of BBCode, and the entities of HTML that end a link.
	markup = regexp.MustCompile(`\[/\w+\]|&(?:quot|lt|gt|nbsp);`)
	// escapedAmpersand matches an & that was escaped, perhaps once by each site that the text passed through.
	escapedAmpersand = regexp.MustCompile(`&(?:amp;)+`)
)

// withoutMarkup returns the text as a reader would see it, but with the target of a
// labelled link in place of its label, which often repeats the target or a part of it.
func withoutMarkup(text string) string {
	text = strings.Map(logic.DropInvisible, text)
	for _, labelled := range labelledLinks {
		text = labelled.ReplaceAllString(text, " $1 ")
	}
	text = escapedAmpersand.ReplaceAllString(text, "&")
	return markup.ReplaceAllString(text, " ")
}
