unused_ignore_summary = An ignore in `whichagent.toml`, or a `whichagent-ignore` comment, silences nothing.
unused_ignore_explanation =
    Either the problem is gone, or the ignore names the wrong rule or place. Remove it, so that it cannot hide a new
    problem later. A comment also silences nothing if it changes how Claude Code reads the file, as one inside a `|`
    block does.

unused_ignore_no_problem = this silences nothing, because { $rule } finds no problem where it applies
unused_ignore_remove = remove it
unused_ignore_no_rule = this silences nothing, because there is no rule { $rule }
unused_ignore_write_id = write the id that is shown with the problem, such as `unknown-model`
unused_ignore_harmful = this comment silences nothing, because it changes how Claude Code reads the file
unused_ignore_own_line = put it on a line of its own above the field, unindented and without `---`
