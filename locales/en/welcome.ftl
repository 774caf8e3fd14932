welcome_label = Welcome
welcome_lead = See what Claude Code really does with your subagents.
welcome_lead_rest = Their mistakes, their model and tools, and which file wins.
welcome_bring = Paste or drop yours
welcome_first_agent = Write my first agent
welcome_hide = Hide this introduction
