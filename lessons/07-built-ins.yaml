version: 1
id: built-ins
title: Built-ins, and a cheaper Explore
minutes: 10
text: |
  Claude Code has agents of its own. `general-purpose` takes any task, `Explore` searches the code, and `Plan`
  researches for a plan. Those two cannot edit files or call other agents, and they skip `CLAUDE.md`.

  A file with exactly the same name replaces a built-in. Someone has done that here, to save money.
broken: true
panels: [effective, context, scopes]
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
  Keep the saving, and bring back the built-in's limits. `disallowedTools` takes tools away, and `omitClaudeMd` leaves
  out the instruction files.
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
wrongAnswers:
  - answer: The switch is set to `yes`.
    stumble: 1
    misses: 3
    edits: [{ replace: "omitClaudeMd: true", with: "omitClaudeMd: yes" }]
  - answer: The variable takes the place of the file.
    stumble: 2
    misses: 1
    changes: { env: { CLAUDE_CODE_SUBAGENT_MODEL: haiku }, files: { project/.claude/agents/explore.md: null } }
  - answer: The name is made to match that of the file.
    misses: 1
    edits: [{ replace: "name: Explore", with: "name: explore" }]
  - answer: Only Edit and Write are taken away.
    misses: 2
    edits: [{ replace: "tools: Read, Grep, Glob", with: "disallowedTools: Edit, Write" }]
  - answer: The Agent tool is forgotten.
    misses: 2
    edits: [{ replace: "tools: Read, Grep, Glob", with: "disallowedTools: Edit, Write, NotebookEdit" }]
  - answer: The tools that it should have are denied.
    misses: 2
    edits: [{ replace: "tools: Read, Grep, Glob", with: "disallowedTools: Read, Grep, Glob" }]
  - answer: The field ends in two capitals.
    misses: 3
    edits: [{ replace: omitClaudeMd, with: omitClaudeMD }]
  - answer: "`CLAUDE.md` is deleted."
    misses: 4
    changes: { files: { project/CLAUDE.md: null } }
