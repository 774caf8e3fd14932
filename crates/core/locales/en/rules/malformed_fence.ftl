malformed_fence_summary = The frontmatter is not opened or not closed by a `---` line.
malformed_fence_explanation =
    The first line must be exactly three hyphens, and three more must close the fields. Two or four hyphens, `+++`, or
    the long dash that a word processor makes of `---` do not open it, and `...` does not close it.

malformed_fence_opening_help = open and close the fields with a line of three hyphens
# Completes "because …".
malformed_fence_unclosed = no `---` line closes its frontmatter
malformed_fence_unclosed_help = write `---` below the last field
