version: 1
id: descriptions
title: Descriptions that trigger
minutes: 10
text: |
  The main conversation never sees an agent's prompt. It picks an agent by its `description`, so that should say
  **when** to delegate.

  Every description sits in the conversation's context all the time, used or not. Keep them short, and put the details
  in the prompt, which costs nothing until the agent runs.
panel: context
open: project/.claude/agents/migrator.md
panels: [context]
workspace:
  complete: true
  files:
    project/.claude/agents/helper.md: |
      ---
      name: helper
      description: Helps with code.
      tools: Read, Grep, Glob
      ---

      Look for SQL injection, missing access checks and leaked secrets. Report each with its line.
    project/.claude/agents/migrator.md: |
      ---
      name: migrator
      description: Writes database migrations. Use when a table or column must change. Always write a down migration as well. Never drop a column in the release that stops using it. Add each index concurrently. Fill new columns in batches of 1,000 rows. Name each file after its date and purpose. Run the migration up, down and up again before you report.
      tools: Read, Write, Bash
      ---

      You write migrations.
questions:
  - quiz: Which description gets a security reviewer called at the right time?
    choices:
      - text: A world-class security expert.
        why: It says who the agent is, but not when to call it.
      - text: Finds security flaws. Use after changes to login, SQL or uploads.
        right: true
        why: It names the job, and moments that Claude can recognise.
      - text: Helps with code.
        why: Everything is code, so nothing triggers it.
  - quiz: This task must go to `migrator`. What makes sure of it?
    choices:
      - text: Writing MUST BE USED in its description
        why: That makes it likelier, but Claude still decides.
      - text: Asking Claude to use the migrator
        why: That usually works, but Claude still decides.
      - text: An `@`-mention
        right: true
        why: It is the only sure way to delegate to one agent.
task: |
  One description says too much, and the other too little. Mend both. A token is about four characters, and the
  **Effective** tab shows the count with the context.
goals:
  - goal: The description of `migrator` takes 10 to 40 tokens.
    agent: migrator
    expect: { descriptionTokens: { atLeast: 10, atMost: 40 }, problems: { lacks: vague-description } }
  - goal: Its rules are not lost. They are in its prompt.
    agent: migrator
    expect: { promptWords: { has: [down, drop, concurrently, batches, date] } }
  - goal: "`helper` keeps its prompt, and has room to say when to use it: 15 to 60 tokens."
    agent: helper
    expect:
      descriptionTokens: { atLeast: 15, atMost: 60 }
      promptWords: { has: [injection, secrets] }
      problems: { lacks: vague-description }
hints:
  - Only the first two sentences of `migrator`'s description help to choose it. Move the rest below the second `---`.
  - Open `helper.md` and read its prompt. Write what it finds, then "Use after…".
solution:
  files:
    project/.claude/agents/helper.md: |
      ---
      name: helper
      description: Finds security flaws. Use after changes to login, SQL or uploads.
      tools: Read, Grep, Glob
      ---

      Look for SQL injection, missing access checks and leaked secrets. Report each with its line.
    project/.claude/agents/migrator.md: |
      ---
      name: migrator
      description: Writes database migrations. Use when a table or column must change.
      tools: Read, Write, Bash
      ---

      You write migrations. Always write a down migration as well. Never drop a column in the release that stops using it. Add each index concurrently. Fill new columns in batches of 1,000 rows. Name each file after its date and purpose. Run the migration up, down and up again before you report.
recap: |
  The description is for the caller, and the prompt is for the agent. Past 15,000 tokens of descriptions, Claude Code
  warns at start. The goals can tell only whether a description has a useful length: whether it says *when* is up to you.

  You can also choose the agent yourself: `@`-mention it, or run the whole session as it with `claude --agent NAME`.
stumbles:
  - People delete the long rules, and miss the second goal. The rules move to the prompt.
  - People add MUST BE USED, and no occasion. The goals see only the length, so have two people read each other's.
wrongAnswers:
  - answer: The rules are deleted.
    stumble: 1
    misses: 2
    edits:
      - { replace: " Always write a down migration as well. Never drop a column in the release that stops using it. Add each index concurrently. Fill new columns in batches of 1,000 rows. Name each file after its date and purpose. Run the migration up, down and up again before you report.", with: "" }
  - answer: MUST BE USED is all that `helper` gains.
    stumble: 2
    misses: 3
    from: start
    edits: [{ replace: Helps with code., with: Helps with code. MUST BE USED. }]
  - answer: The rules are copied to the prompt, and stay in the description.
    misses: 1
    edits:
      - { replace: must change., with: "must change. Always write a down migration as well. Never drop a column in the release that stops using it. Add each index concurrently. " }
  - answer: The description is cut to one word.
    misses: 1
    edits: [{ replace: Writes database migrations. Use when a table or column must change., with: Migrations }]
  - answer: The rules go into a field of their own.
    misses: 2
    from: start
    edits: [{ replace: " Always write", with: "\nrules: Always write" }]
  - answer: Some of the rules are lost on the way.
    misses: 2
    edits: [{ replace: " Add each index concurrently.", with: "" }]
  - answer: "`helper`'s prompt is moved into its description."
    misses: 3
    edits:
      - { replace: "Look for SQL injection, missing access checks and leaked secrets.", with: "" }
      - { replace: Finds security flaws., with: Look for SQL injection and leaked secrets. }
