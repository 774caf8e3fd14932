version: 1
id: models
title: Which model really runs
minutes: 12
track: true
text: |
  Four things can name a subagent's model. The first that does, wins:

  1. the **call**, as Claude delegates;
  2. the agent's `model` **field**;
  3. the **variable** `CLAUDE_CODE_SUBAGENT_MODEL`;
  4. the **caller's** own model.

  This session runs on Opus, and `settings.json` sets the variable to `haiku`. Read the two agents.
broken: true
panels: [effective]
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
  The hard job has the small model, and the easy job the large one. Turn that round. The **Effective** tab shows where
  `model` comes from.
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
  - goal: The conversation stays on Opus.
    expect: { model: opus }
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
wrongAnswers:
  - answer: The variable is removed.
    stumble: 1
    misses: 3
    edits: [{ replace: '"CLAUDE_CODE_SUBAGENT_MODEL": "haiku"', with: "" }]
  - answer: The variable is set to `opus`, in the belief that no field could beat it.
    stumble: 2
    misses: 3
    edits: [{ replace: '"haiku"', with: '"opus"' }]
  - answer: The variable is forced.
    stumble: 2
    misses: 1
    changes: { env: { CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1" } }
  - answer: "`architect` asks for the model `default`."
    misses: 1
    edits: [{ replace: "model: opus", with: "model: default" }]
  - answer: "`summariser` is left as it is."
    misses: 2
    edits: [{ replace: "model: haiku", with: "model: inherit" }]
  - answer: "`summariser`'s new line is added above the old one."
    misses: 2
    edits: [{ replace: "model: haiku", with: "model: haiku\nmodel: inherit" }]
  - answer: The whole session is moved to Haiku, for `summariser` to inherit.
    misses: 4
    edits: [{ replace: "model: haiku", with: "model: inherit" }]
    changes: { args: [--model, haiku] }
