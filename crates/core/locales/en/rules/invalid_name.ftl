invalid_name_summary = An agent's `name` is one that Claude Code refuses.
invalid_name_explanation =
    A name must be text of 1 to 256 characters, with no colon, and must not start with `-`. Colons are reserved for
    plugins, whose agents are called `plugin:name`. If YAML would read the name as a number, or as `true` or `false`,
    put it in quotes.
