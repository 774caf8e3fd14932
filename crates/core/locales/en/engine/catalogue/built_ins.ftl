built_ins_about_general_purpose = Takes any task, with every tool. A call without a name gets it.
built_ins_about_claude = A catch-all with every tool.
built_ins_about_explore = Searches the code. It lacks Edit and Write, but has Bash.
built_ins_about_plan = Researches for a plan. It lacks Edit and Write, but has Bash.
built_ins_about_statusline_setup = Sets up the status line.
built_ins_about_claude_code_guide = Answers questions about Claude Code, in a terminal session.
