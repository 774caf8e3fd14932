unused_ignore_summary = An ignore in `whichagent.toml`, or a `whichagent-ignore` comment, silences nothing.
unused_ignore_explanation =
    Either the problem is gone, or the ignore names the wrong rule or place. Remove it, so that it cannot hide a new
    problem later. A comment also silences nothing if it changes how Claude Code reads the file, as one inside a `|`
    block does.
