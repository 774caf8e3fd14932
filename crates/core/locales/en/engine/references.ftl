## Short labels for the ways to name an agent or a tool.

reference_kind_mention = `@agent-` mention
reference_kind_prose = name in prose
reference_kind_skill_agent = `agent` field
reference_kind_hook = `{ $event }` hook

## What a reference is written in. `$file` is a path.

referrer_command = the command `/{ $name }`
referrer_skill = the skill `{ $name }`
referrer_instructions = the instructions in `{ $file }`
referrer_hooks = the hooks in `{ $file }`
referrer_agent = the agent `{ $name }`
