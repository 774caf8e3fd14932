replaces_built_in_summary = An agent takes the name of a built-in, and replaces it whole.
replaces_built_in_explanation =
    Nothing of the built-in is kept: not its prompt, and not its limits. A custom `Explore` or `Plan` without a `tools`
    list can write files and launch other agents, which the built-in cannot.
