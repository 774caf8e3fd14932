vague_description_summary = A description is too short to say when to delegate.
vague_description_explanation =
    Claude chooses an agent by its description alone, and it rarely chooses one that only says "helps with code". Say
    what the agent does and when to use it. whichagent looks at the length, which works in any language.
    In German, Russian and Chinese it also knows the words that fit any agent.

vague_description_says_little = this description gives Claude little to choose the agent by
vague_description_say_more = say what it does, and when to use it
