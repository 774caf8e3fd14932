deny_hides_instructions_summary = A rule that denies Read also keeps instruction files from every agent.
deny_hides_instructions_explanation =
    Deny rules also apply when Claude Code reads the project's `CLAUDE.md` and rule files. If Read is denied for them,
    no agent gets these instructions, and Claude Code does not tell you.

deny_hides_instructions_kept_out = this rule also keeps { $files } out of every context
deny_hides_instructions_help = deny only the paths that must not be read
