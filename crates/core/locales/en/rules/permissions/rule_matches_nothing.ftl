rule_matches_nothing_summary = A permission rule is written in a form that matches nothing, or not what it seems to.
rule_matches_nothing_explanation =
    A path with one leading slash counts from the project, or from `~/.claude` in your own settings: an absolute path
    needs two. A path cannot climb out of its folder with `..`, and knows neither `$HOME` nor braces. A drive is written
    `//c/`, and a backslash parts folders only on Windows. `:*` is a wildcard only at the end of a command, and there it
    makes each other `*` a plain character. WebFetch takes `domain:` and a host. An allow rule cannot have a `*` in its
    tool's name, unless that follows `mcp__server__`.
