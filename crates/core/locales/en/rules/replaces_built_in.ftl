replaces_built_in_summary = An agent takes the name of a built-in, and replaces it whole.
replaces_built_in_explanation =
    Nothing of the built-in is kept: not its prompt, and not its limits. A custom `Explore` or `Plan` without a `tools`
    list can write files and launch other agents, which the built-in cannot.

replaces_built_in_replaces = this replaces the built-in `{ $name }`, with its prompt and its limits
replaces_built_in_gains_tools = this replaces the built-in `{ $name }` and its limits, so it has { $tools }
replaces_built_in_list_tools = give it a `tools` list, such as `Read, Grep, Glob`
replaces_built_in_fix_only_readers = Give it only tools that read
