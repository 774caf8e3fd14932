past_limit_summary = The input is past one of whichagent's limits, so it is not checked.
past_limit_explanation =
    whichagent reads up to 2 MiB a file, 5,000 files and 64 MiB a workspace, 64 levels of nesting, and 10,000 YAML nodes
    from aliases. These limits are ours: what Claude Code does with such input is not known.

past_limit_file = this file is not checked, because { $fault }
