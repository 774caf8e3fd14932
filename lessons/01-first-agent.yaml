version: 1
id: first-agent
title: "A first agent: a cheap test runner"
minutes: 10
track: true
text: |
  A **subagent** is a second Claude that the main conversation hands a task to. It is a `.md` file in
  `.claude/agents/`, whose fields stand between two `---` lines:

  ```
  name: linter
  description: Use before a commit.
  tools: Read, Bash
  model: haiku
  maxTurns: 5
  ```

  Only the first two are required.
broken: true
panels: [effective]
workspace:
  complete: true
  files:
    project/.claude/agents/test-runner.md: |
      ---
      name: test-runner
      ---

      Run the tests. For each failure, report the test, the error and the line. Do not fix anything.
task: |
  Finish `test-runner`. Add one field at a time under `name`, and watch the result.
goals:
  - goal: "`test-runner` loads from the project."
    agent: test-runner
    expect: { scope: project }
  - goal: It runs on Haiku.
    agent: test-runner
    expect: { model: haiku }
  - goal: It has Bash to run the tests, but no tool for editing files or calling other agents.
    agent: test-runner
    expect: { tools: { has: Bash, lacks: [Edit, Write, NotebookEdit, Agent] }, problems: { lacks: unknown-tool } }
  - goal: It stops after 2 to 20 turns.
    agent: test-runner
    expect: { maxTurns: { atLeast: 2, atMost: 20 } }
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
  Without `tools` an agent gets every tool, and without `model` it runs on the conversation's, which is usually Opus.
  Haiku is the cheapest, and `maxTurns` stops an agent that goes round in circles.

  This file works as it is in a real project. If `.claude/agents/` is a new folder there, restart Claude Code once.
stumbles:
  - Fields typed below the second `---` become part of the prompt, and do nothing.
  - "`model:haiku`, with no space after the colon, is not a field."
  - Grep and Glob vanish from the result once Bash is listed. That is real; Bash does the searching.
wrongAnswers:
  - answer: The new fields stand below the second `---`.
    stumble: 1
    misses: [2, 3, 4]
    edits:
      - { replace: "tools: Read, Bash\nmodel: haiku\nmaxTurns: 10\n---", with: "---\ntools: Read, Bash\nmodel: haiku\nmaxTurns: 10" }
  - answer: There is no space after the colon.
    stumble: 2
    misses: 2
    edits: [{ replace: "model: haiku", with: "model:haiku" }]
  - answer: Bash makes way for Grep and Glob.
    stumble: 3
    misses: 3
    edits: [{ replace: "Read, Bash", with: "Read, Grep, Glob" }]
  - answer: The description is left out.
    misses: 1
    edits: [{ replace: "description:", with: "# description:" }]
  - answer: The file is moved to the home folder.
    misses: 1
    edits: [{ move: project/.claude/agents/test-runner.md, to: home/.claude/agents/test-runner.md }]
  - answer: The model is misspelt.
    misses: 2
    edits: [{ replace: haiku, with: hiaku }]
  - answer: The model's version is written with a dot.
    misses: 2
    edits: [{ replace: haiku, with: claude-haiku-4.5 }]
  - answer: The tools are left as they are.
    misses: 3
    edits: [{ replace: "tools: Read, Bash\n", with: "" }]
  - answer: Only Edit and Write are taken away.
    misses: 3
    edits: [{ replace: "tools: Read, Bash", with: "disallowedTools: Edit, Write" }]
  - answer: One tool is in lower case.
    misses: 3
    edits: [{ replace: "Read, Bash", with: "read, Bash" }]
  - answer: The limit has another spelling.
    misses: 4
    edits: [{ replace: maxTurns, with: max_turns }]
  - answer: One turn leaves none for the report.
    misses: 4
    edits: [{ replace: "maxTurns: 10", with: "maxTurns: 1" }]
