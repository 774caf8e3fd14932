version: 1
id: first-agent
title: "A first agent: a cheap test runner"
minutes: 10
track: true
text: |
  A **subagent** is a second Claude that the main conversation hands a task to. It is a `.md` file in `.claude/agents/`. Here is a whole one:

  ```
  ---
  name: linter
  description: Use before a commit.
  tools: Read, Bash
  model: haiku
  maxTurns: 5
  ---

  Run the linter and list what it finds.
  ```

  The fields between the `---` lines are its **frontmatter**. Only `name` and `description` are required. Without
  `tools` it gets every tool, and without `model` it runs on the conversation's model, which is usually Opus.

  Running tests is simple and noisy, so it suits Haiku, the cheapest model. `maxTurns` stops an agent that goes round
  in circles.
broken: true
workspace:
  complete: true
  files:
    project/.claude/agents/test-runner.md: |
      ---
      name: test-runner
      ---

      Run the tests. For each failure, report the test, the error and the line. Do not fix anything.
task: |
  Finish `test-runner`. Add one field at a time, under `name`. The result pane shows what Claude Code makes of
  the file as you type.
goals:
  - goal: "`test-runner` loads from the project."
    agent: test-runner
    expect: { scope: project }
  - goal: It runs on Haiku.
    agent: test-runner
    expect: { model: haiku }
  - goal: It has Bash to run the tests, but no tool for editing files or calling other agents.
    agent: test-runner
    expect: { tools: { has: Bash, lacks: [Edit, Write, NotebookEdit, Agent] } }
  - goal: It stops after 20 turns at most.
    agent: test-runner
    expect: { maxTurns: { atMost: 20 } }
hints:
  - The file is skipped until it has a `description`. Say what the agent does and when to use it.
  - "Add `model: haiku` on a line of its own. The editor suggests fields and values as you type."
  - "Add `tools: Read, Bash` and `maxTurns: 10`."
solution:
  files:
    project/.claude/agents/test-runner.md: |
      ---
      name: test-runner
      description: Runs the tests and reports the failures. Use after any change to the code.
      tools: Read, Bash
      model: haiku
      maxTurns: 10
      ---

      Run the tests. For each failure, report the test, the error and the line. Do not fix anything.
recap: |
  Goals are judged by what Claude Code would do with your files, so any right answer passes.

  This file works as it is in a real project. If `.claude/agents/` is a new folder there, restart Claude Code once.
stumbles:
  - Fields typed below the second `---` become part of the prompt, and do nothing.
  - "`model:haiku`, with no space after the colon, is not a field."
  - Grep and Glob vanish from the result once Bash is listed. That is real; Bash does the searching.
