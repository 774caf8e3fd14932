version: 1
id: modes
title: Foreground, background and permission modes
minutes: 12
text: |
  A subagent runs in the **background** by default, while the conversation goes on. In the **foreground** the
  conversation waits for it.

  A **permission mode** decides what needs your approval: `default` asks before edits and commands, `acceptEdits` edits
  unasked, and `plan` only proposes.

  Both depend on the session too. This one is a terminal, started with `--permission-mode acceptEdits`.
broken: true
panels: [effective]
workspace:
  complete: true
  args: [--permission-mode, acceptEdits]
  files:
    project/.claude/agents/planner.md: |
      ---
      name: planner
      description: Plans a refactoring. Use before a change to many files.
      permissionMode: plan
      ---

      Propose the steps in order, each small enough to test.
questions:
  - predict: Which mode does `planner` run in?
    agent: planner
    choices:
      - text: "`plan`, as its file says"
        expect: { permissionMode: plan }
      - text: "`acceptEdits`, as the session does"
        expect: { permissionMode: acceptEdits }
    why: |
      The field counts only when the caller is in `default` or `dontAsk`. A terminal starts in `auto` unless told
      otherwise, so most people's `permissionMode` does nothing.
  - predict: Claude asks to run `planner` in the foreground. Where does it run?
    call: { agent: planner, background: false }
    choices:
      - text: In the background
        expect: { background: true }
      - text: In the foreground
        expect: { background: false }
    why: A terminal has fork mode on, and that keeps every subagent in the background.
task: |
  The file is fine, so change the session. Open **Session**, which comes after the last file.
goals:
  - goal: "`planner` runs in `plan` mode."
    agent: planner
    expect: { permissionMode: plan }
  - goal: The session itself is not in `plan` mode, and is still a terminal.
    expect: { permissionMode: { not: plan }, terminal: true }
  - goal: "`planner` runs in the foreground when a call asks for that."
    call: { agent: planner, background: false }
    expect: { background: false }
hints:
  - In Session, set the permission mode to `default`.
  - Fork mode is turned off by a variable. In Session, under Variables, add `CLAUDE_CODE_FORK_SUBAGENT=0`.
solution:
  args: [--permission-mode, default]
  env: { CLAUDE_CODE_FORK_SUBAGENT: "0" }
recap: |
  Do not count on `permissionMode` for safety, since the session can overrule it. Limit `tools`. The field can never
  grant `bypassPermissions` either, and `background: true` keeps an agent in the background whatever a call asks.
stumbles:
  - People hunt for the fault in the file. It is the first lesson whose answer is in Session.
  - "`background: false` in the file does not bring an agent to the foreground."
wrongAnswers:
  - answer: The file is changed, and the session is not.
    stumble: 1
    misses: 1
    from: start
    edits: [{ replace: "permissionMode: plan", with: "permissionMode: plan\nmode: plan" }]
  - answer: "The file gets `background: false`."
    stumble: 2
    misses: 3
    edits: [{ replace: "permissionMode: plan", with: "permissionMode: plan\nbackground: false" }]
    changes: { env: { CLAUDE_CODE_FORK_SUBAGENT: null } }
  - answer: The flag is removed, which leaves the session in `auto` mode.
    misses: 1
    changes: { args: [] }
  - answer: The whole session is put in `plan` mode.
    misses: 2
    edits: [{ replace: default, with: plan, in: args }]
  - answer: The session is run with `-p`.
    misses: 2
    changes: { interactive: false }
  - answer: The variable turns fork mode on.
    misses: 3
    changes: { env: { CLAUDE_CODE_FORK_SUBAGENT: "1" } }
  - answer: The variable's name is in the plural.
    misses: 3
    changes: { env: { CLAUDE_CODE_FORK_SUBAGENT: null, CLAUDE_CODE_FORK_SUBAGENTS: "0" } }
