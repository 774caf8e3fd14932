version: 1
id: built-ins
title: Built-ins, and a cheaper Explore
minutes: 10
text: |
  Claude Code comes with agents of its own. `general-purpose` takes any task, with every tool. `Explore` searches the
  code, and `Plan` researches for a plan. Those two cannot edit files or call other agents, though they have Bash, and
  they skip `CLAUDE.md` to stay quick.

  Built-ins are the weakest scope, so a file with exactly the same name replaces one. Someone has done that here, to
  save money on searches.
broken: true
workspace:
  complete: true
  files:
    project/.claude/agents/explore.md: |
      ---
      name: Explore
      description: Searches the code. Use to find files, symbols and how things work.
      model: haiku
      ---

      Search as thoroughly as you are asked to. Report paths and line numbers.
    project/CLAUDE.md: |
      Use tabs. Write a test for every change.
questions:
  - predict: The session runs on Opus. Which model does the built-in `Plan` run on?
    agent: Plan
    choices:
      - text: Haiku
        expect: { model: haiku }
      - text: Sonnet
        expect: { model: sonnet }
      - text: Opus
        expect: { model: opus }
    why: Plan takes the session's model, and so does the built-in Explore. Older articles say Haiku.
  - predict: Does this project's `Explore` have Edit and Write?
    agent: Explore
    choices:
      - text: "Yes"
        expect: { tools: { has: [Edit, Write] } }
      - text: No, Explore never has them
        expect: { tools: { lacks: [Edit, Write] } }
    why: The file replaces the built-in whole, and its limits go with it.
task: |
  Keep the saving, and bring back the built-in's limits. Two more fields will help: `disallowedTools` takes tools
  away, and `omitClaudeMd` leaves out the instruction files.
goals:
  - goal: "`Explore` runs on Haiku."
    agent: Explore
    expect: { model: haiku }
  - goal: It can read, but not edit files or call other agents.
    agent: Explore
    expect: { tools: { has: Read, lacks: [Edit, Write, NotebookEdit, Agent] } }
  - goal: It starts without `CLAUDE.md`.
    agent: Explore
    expect: { instructions: { lacks: project/CLAUDE.md } }
  - goal: Other agents still get `CLAUDE.md`.
    agent: general-purpose
    expect: { instructions: { has: project/CLAUDE.md } }
hints:
  - List what it may have in `tools`, or what it may not have in `disallowedTools`.
  - "Add `tools: Read, Grep, Glob` and `omitClaudeMd: true`."
solution:
  files:
    project/.claude/agents/explore.md: |
      ---
      name: Explore
      description: Searches the code. Use to find files, symbols and how things work.
      tools: Read, Grep, Glob
      model: haiku
      omitClaudeMd: true
      ---

      Search as thoroughly as you are asked to. Report paths and line numbers.
recap: |
  The capital matters. An agent named `explore` stands beside the built-in and replaces nothing.
stumbles:
  - "`omitClaudeMd: yes` counts as false. Only `true` works."
  - "`CLAUDE_CODE_SUBAGENT_MODEL` looks like a shortcut, but the built-in Explore and Plan ignore it."
