deny_hides_instructions_summary = A rule that denies Read also keeps instruction files from every agent.
deny_hides_instructions_explanation =
    Deny rules also apply when Claude Code reads the project's `CLAUDE.md` and rule files. If Read is denied for them,
    no agent gets these instructions, and Claude Code does not tell you.
