dead_matcher_summary = A hook's matcher fits no tool or agent, so the hook never fires.
dead_matcher_explanation =
    A matcher is compared with a name and nothing else: a tool's, or for `SubagentStart` and `SubagentStop` an agent's.
    If it has only letters, digits, `_`, `-` and spaces, with `|` or `,` between names, each name must be exact. With
    any other character it is a regular expression, which may fit a part of the name.

    A plugin's agent is named `plugin:name`, so `critic` and `^critic$` miss it, and `critic$` fits. For all the tools
    of an MCP server, write `mcp__server__.*`. To look at a command or a path, name the tool in `matcher`, and put a
    permission rule such as `Bash(git push *)` in the hook's `if`.

dead_matcher_write_name = write { $tool } as the matcher, and put any condition in the hook's `if`
dead_matcher_write_pattern = write names with `|` between them, and `.*` for any text; a path belongs in `if`
