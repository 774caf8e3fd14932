rule_matches_nothing_summary = A permission rule is written in a form that matches nothing, or not what it seems to.
rule_matches_nothing_explanation =
    A path with one leading slash counts from the project, or from `~/.claude` in your own settings: an absolute path
    needs two. A path cannot climb out of its folder with `..`, and knows neither `$HOME` nor braces. A drive is written
    `//c/`, and a backslash parts folders only on Windows. `:*` is a wildcard only at the end of a command, and there it
    makes each other `*` a plain character. WebFetch takes `domain:` and a host. An allow rule cannot have a `*` in its
    tool's name, unless that follows `mcp__server__`.

rule_matches_nothing_misleads = { $is_certain ->
    [true] { $rule } does not match what it seems to, because { $slip }
   *[false] { $rule } may not match what it seems to, because { $slip }
}

# These complete "because …".
rule_matches_nothing_brackets = a rule needs a `(` after the tool's name, and a `)` at its very end
rule_matches_nothing_colon_after_name = a rule is the tool's name alone or with brackets, and never with a colon
rule_matches_nothing_wildcard_in_name = an allow rule must name its tool, or at least its MCP server
rule_matches_nothing_content_parameter = a rule cannot name the parameter that holds the command, path or address
rule_matches_nothing_inner_colon_star = `:*` is a wildcard only at the end
rule_matches_nothing_star_before_colon_star = in a rule that ends in `:*`, any other `*` is a plain character
rule_matches_nothing_drive = the manual has only one form for a drive, which is `//c/`
rule_matches_nothing_backslash = a backslash parts folders only on Windows
rule_matches_nothing_no_domain = a WebFetch rule takes `domain:` and a host
rule_matches_nothing_one_slash = one leading slash counts from the project, or from `~/.claude` in your own settings,
    and not from the root
rule_matches_nothing_home_variable = variables are not filled in
rule_matches_nothing_climbs = a path in a rule cannot climb out of its folder with `..`
rule_matches_nothing_braces = braces do not list alternatives in a rule

# Advice, which stands alone or ends `unused_path_rule_use_other_tool`.
rule_matches_nothing_write_anew = write the rule anew
rule_matches_nothing_start_path = start the path with `//` for the root, or `~/` for your home folder
rule_matches_nothing_one_each = write one rule for each
