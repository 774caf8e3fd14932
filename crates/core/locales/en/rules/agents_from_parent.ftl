agents_from_parent_summary = A folder with its own `.claude` also gets the agents of the folders above it.
agents_from_parent_explanation =
    Claude Code reads every `.claude/agents` folder from the working folder up to the root of the repository. An agent
    in a nearer folder replaces one with the same name further up, but all the other agents further up still load. To
    hide one, add the deny rule `Agent(name)` to a settings file.

agents_from_parent_also_gets = a session in { $folder } also gets { $agents } from a folder above it
