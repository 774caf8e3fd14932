memory_adds_tools_summary = `memory` adds Read, Write and Edit to a `tools` list.
memory_adds_tools_explanation =
    An agent keeps its notes in files, so `memory` gives it the tools for that. They are the ordinary tools, and work on
    any file. For an agent that must not write, leave `memory` out.

memory_adds_tools_for_any_file = `memory` adds { $tools } to this agent's tools, for any file
memory_adds_tools_help = remove `memory` if it must not write, or list these in `tools` if it may
memory_adds_tools_remove = Remove `memory`
