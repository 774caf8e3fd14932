import_in_prompt_summary = An agent's prompt has an `@path`, which imports nothing there.
import_in_prompt_explanation =
    `@path` brings a file into `CLAUDE.md`, but an agent's prompt is sent as it is written. The agent gets the path and
    not the text, and sees the file only if it has a tool to read it and chooses to. Put the text in the prompt, or in a
    skill that the `skills` field preloads.

import_in_prompt_not_imported = { $import } is not imported into an agent's prompt, { $can_read ->
    [true] so the agent sees that file only if it chooses to read it
   *[false] and this agent has no tool to read the file itself
}
import_in_prompt_help = put the text in the prompt or in a skill that `skills` lists, or { $can_read ->
    [true] tell the agent to read the file
   *[false] give the agent Read and tell it to read the file
}
