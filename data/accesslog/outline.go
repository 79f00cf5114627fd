package accesslog

// usualQuotes is how many a combined line has: around its request, its referrer and its agent.
const usualQuotes = 6

// traceStep is how many bytes the kernel takes at once.
const traceStep = 64

// An outline is where a line ends, and where its first space and its first quotes are.
// The zero value is that of a line that has not been traced.
type outline struct {
	end    int32
	space  int32                  // traceStep if it is not among so many bytes; it may lie past the end
	count  int32                  // of the quotes, if under usualQuotes
	quotes [usualQuotes + 8]int32 // with room for the kernel to write eight at a time
}

// closingQuotes finds the ends of three quoted fields, of which the first starts at an offset.
// The last is the length of the line if there are fewer.
func closingQuotes(line []byte, at int) (first, second, third int) {
	first = at + indexOrEnd(line[at:], '"')
	at = min(find(line, min(first+1, len(line)), '"')+1, len(line))
	second = at + indexOrEnd(line[at:], '"')
	at = min(second+len(`" "`), len(line))
	return first, second, at + indexOrEnd(line[at:], '"')
}
