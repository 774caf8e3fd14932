version: 1
id: models
title: Which model really runs
minutes: 12
track: true
text: |
  Four things can name a subagent's model. The first that does, wins:

  1. the **call**, when Claude asks for a model as it delegates;
  2. the agent's `model` **field**;
  3. the **variable** `CLAUDE_CODE_SUBAGENT_MODEL`;
  4. the **caller's** own model.

  This session runs on Opus. To save money, the team's `settings.json` sets the variable to `haiku`. Read the two
  agents, then predict.
broken: true
workspace:
  complete: true
  files:
    project/.claude/agents/architect.md: |
      ---
      name: architect
      description: Weighs designs. Use before a change that is hard to undo.
      tools: Read, Grep, Glob
      ---

      Give two designs, what each costs, and your choice.
    project/.claude/agents/summariser.md: |
      ---
      name: summariser
      description: Sums up a long file. Use when only the gist is needed.
      tools: Read
      model: inherit
      ---

      Sum up the file in five lines.
    project/.claude/settings.json: |
      {
        "env": {
          "CLAUDE_CODE_SUBAGENT_MODEL": "haiku"
        }
      }
questions:
  - predict: "`architect` has no `model` field. What does it run on?"
    agent: architect
    choices:
      - text: Opus
        expect: { model: opus }
      - text: Haiku
        expect: { model: haiku }
    why: Neither the call nor the field names a model, so the variable does.
  - predict: "`summariser` says `model: inherit`. What does it run on?"
    agent: summariser
    choices:
      - text: Opus
        expect: { model: opus }
      - text: Haiku
        expect: { model: haiku }
    why: "`inherit` is not the same as no field. It skips the variable, and takes the caller's model."
  - predict: Claude calls `summariser` and asks for Sonnet. What does it run on now?
    call: { agent: summariser, model: sonnet }
    choices:
      - text: Opus
        expect: { model: opus }
      - text: Sonnet
        expect: { model: sonnet }
      - text: Haiku
        expect: { model: haiku }
    why: The call beats the field. This is one reason why an agent can cost more than its file says.
task: |
  The hard job has the small model, and the easy job the large one. Turn that round. In the Effective panel, the
  `model` row shows where the value comes from and what it beat.
goals:
  - goal: "`architect` runs on Opus."
    agent: architect
    expect: { model: opus }
  - goal: "`summariser` runs on Haiku."
    agent: summariser
    expect: { model: haiku }
  - goal: The built-in `general-purpose` stays on Haiku.
    agent: general-purpose
    expect: { model: haiku }
hints:
  - Leave `settings.json` as it is. A field beats the variable.
  - "Give `architect` the line `model: opus`. In `summariser`, remove the `model` line or write `haiku`."
solution:
  files:
    project/.claude/agents/architect.md: |
      ---
      name: architect
      description: Weighs designs. Use before a change that is hard to undo.
      tools: Read, Grep, Glob
      model: opus
      ---

      Give two designs, what each costs, and your choice.
    project/.claude/agents/summariser.md: |
      ---
      name: summariser
      description: Sums up a long file. Use when only the gist is needed.
      tools: Read
      model: haiku
      ---

      Sum up the file in five lines.
recap: |
  To set aside both calls and fields, add `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`. And mind your spelling: a model that
  Claude Code does not know, such as `sonet` or `default`, is sent to the API as it is.
stumbles:
  - People remove the variable, which mends `architect` and moves every other agent to Opus.
  - Many believe that the variable beats the field. It does so only with `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`.
