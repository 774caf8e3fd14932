description_budget_summary = The descriptions of all custom agents together are longer than Claude Code recommends.
description_budget_explanation =
    The descriptions of all agents are sent with every request of the main conversation. When they add up to more than
    15,000 tokens, at about four characters a token, Claude Code shows a warning when it starts. Shorten the longest
    ones, or remove agents that you do not use.

description_budget_exceeded = all descriptions come to { $tokens } tokens, and Claude Code warns above { $limit }
description_budget_help = this is the longest, with { $tokens } tokens; move details into the prompts
