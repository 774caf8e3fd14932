version: 1
id: shipping
title: "Shipping: plugins, policy and CI"
minutes: 15
text: |
  There are three ways to take an agent beyond one repository.

  A **plugin** carries agents in its `agents/` folder. They are named `plugin:name`, and their `hooks`, `mcpServers`
  and `permissionMode` are ignored. A **managed** agent is installed by an organisation. **`--agents`** defines agents
  for one run, as strict JSON.

  This CI job runs `claude -p` with all three. Look through its files.
broken: true
open: --agents
agent: triager
panels: [effective, scopes]
workspace:
  complete: true
  interactive: false
  args:
    - --plugin-dir
    - "{root}/team-kit"
    - --agents
    - |-
      {
        "auditor": {
          "description": "A quick audit. Use on every pull request.",
          "prompt": "Skim the diff for secrets."
        },
        "triager": {
          "description": "Sorts test failures. Use when CI fails.",
          "prompt": "Group the failures by cause."
        }
      }
  files:
    managed/.claude/agents/auditor.md: |
      ---
      name: auditor
      description: Audits a change by company policy. Use on every pull request.
      tools: Read, Grep, Glob
      ---

      Report secrets, unsafe dependencies and missing access checks.
    team-kit/.claude-plugin/plugin.json: |
      { "name": "team-kit" }
    team-kit/agents/README.md: |
      # Our agents

      Ask in the team's channel before you change one.
    team-kit/agents/reviewer.md: |
      ---
      name: reviewer
      description: Reviews a change. Use on every pull request.
      tools: Read, Grep, Glob
      ---

      Point out bugs. Change nothing.
questions:
  - predict: Two definitions are named `auditor`. Which one runs?
    agent: auditor
    choices:
      - text: The managed one
        expect: { scope: managed }
      - text: The one in `--agents`
        expect: { scope: flag }
    why: Nothing overrides a managed agent, not even the command line.
  - predict: The job's prompt calls `reviewer`. What happens?
    agent: reviewer
    choices:
      - text: The plugin's reviewer runs
        expect: { scope: plugin }
      - text: The call is refused
        expect: { launches: false }
    why: Its name is `team-kit:reviewer`, and the short name does not reach it.
  - predict: What becomes of the plugin's `README.md`?
    agent: team-kit:README
    choices:
      - text: It is skipped, as it has no frontmatter
        expect: { launches: false }
      - text: It becomes an agent that can write
        expect: { canWrite: true }
    why: In a plugin, every `.md` under `agents/` loads, with every tool unless it says otherwise.
task: |
  Make the job fit to ship.
goals:
  - goal: The README is no agent under any name, and `team-kit:reviewer` still is one.
    expect: { customAgents: { has: "team-kit:reviewer", only: [auditor, triager, "team-kit:reviewer"] } }
  - goal: "`triager` comes from `--agents`, and runs on Haiku."
    agent: triager
    expect: { scope: flag, model: haiku }
  - goal: It can read, and cannot write.
    agent: triager
    expect: { tools: { has: Read }, canWrite: false }
hints:
  - Rename the README to `team-kit/README.md`, outside `agents/`.
  - 'In `--agents`, give `triager` the key `"model": "haiku"`. Mind the commas.'
  - 'There a list must be an array: `"tools": ["Read", "Grep", "Glob"]`.'
solution:
  args:
    - --plugin-dir
    - "{root}/team-kit"
    - --agents
    - |-
      {
        "auditor": {
          "description": "A quick audit. Use on every pull request.",
          "prompt": "Skim the diff for secrets."
        },
        "triager": {
          "description": "Sorts test failures. Use when CI fails.",
          "model": "haiku",
          "tools": ["Read", "Grep", "Glob"],
          "prompt": "Group the failures by cause."
        }
      }
  files:
    team-kit/agents/README.md:
    team-kit/README.md: |
      # Our agents

      Ask in the team's channel before you change one.
recap: |
  A bad file costs one agent, but one bad value in `--agents` stops Claude Code from starting. `whichagent check`
  finds faults like these in CI.
stumbles:
  - '`"tools": "Read, Grep"` works in a file. In `--agents` it stops Claude Code from starting.'
  - While the JSON is half typed, every goal fails. They come back once it is valid.
wrongAnswers:
  - answer: The tools are one string.
    stumble: 1
    misses: [2, 3]
    edits: [{ replace: '["Read", "Grep", "Glob"]', with: '"Read, Grep, Glob"' }]
  - answer: A comma is missing.
    stumble: 2
    misses: [1, 2, 3]
    edits: [{ replace: '"haiku",', with: '"haiku"' }]
  - answer: The README gets another name in the same folder.
    misses: 1
    edits: [{ move: team-kit/README.md, to: team-kit/agents/_README.md }]
  - answer: The README is moved to a folder under `agents/`.
    misses: 1
    edits: [{ move: team-kit/README.md, to: team-kit/agents/docs/README.md }]
  - answer: The plugin is no longer loaded.
    misses: 1
    edits: [{ replace: team-kit, with: old-kit, in: args }]
  - answer: The model is given to `auditor`.
    misses: 2
    edits:
      - { replace: '"model": "haiku",', with: "" }
      - { replace: '"prompt": "Skim', with: '"model": "haiku", "prompt": "Skim' }
  - answer: The key is called `allowedTools`.
    misses: 3
    edits: [{ replace: '"tools"', with: '"allowedTools"' }]
  - answer: Edit and Write are denied, and Bash stays.
    misses: 3
    edits: [{ replace: '"tools": ["Read", "Grep", "Glob"]', with: '"disallowedTools": ["Edit", "Write"]' }]
