wrong_separator_summary = The names in a list of tools are separated by something other than commas or spaces.
wrong_separator_explanation =
    Claude Code splits a list of tools only at commas and spaces. It reads names that are joined by `;`, `|`, a
    full-width comma or the line breaks of a `|` block as one long name, and no tool has that name.

# $disallows is whether the entry is in `disallowedTools`, and not in `tools`.
wrong_separator_one_name = { $disallows ->
    [true] { $entry } is read as one name, so it removes nothing
   *[false] { $entry } is read as one name, so it grants nothing
}
wrong_separator_put_commas = put commas between the names
wrong_separator_fix_commas = Use commas
