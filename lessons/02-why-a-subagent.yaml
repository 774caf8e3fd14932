version: 1
id: why-a-subagent
title: Why a subagent?
minutes: 10
track: true
text: |
  A subagent has its own prompt, tools and context window, and only its final report comes back. That pays off when
  the work is noisy, or should have fewer tools. But it has not seen your conversation, and cannot ask you anything.

  There are three other ways. The **main conversation** suits back-and-forth. A **skill** is a saved prompt that runs
  in the conversation. A **fork** is a subagent that starts with a copy of the conversation.
panels: [effective]
workspace:
  complete: true
  files:
    project/.claude/agents/log-reader.md: |
      ---
      name: log-reader
      description: Finds the cause in a long log. Use when a build or a server fails.
      tools: Read, Grep, Glob, Edit, Write
      ---

      Find the first real error in the log. Report it, its likely cause and the lines that show it.
questions:
  - quiz: A build log has 20,000 lines, and you want the one that matters. Who should read it?
    choices:
      - text: The main conversation
        why: All those lines would stay in its context for the rest of the session.
      - text: A subagent
        right: true
        why: The noise stays in its context, and one paragraph comes back.
      - text: A skill
        why: A skill runs in the conversation, so the log would land there too.
  - quiz: You keep typing the same five rules for commit messages. Where do they belong?
    choices:
      - text: In a skill
        right: true
        why: It is a prompt to use again, with the conversation still at hand.
      - text: In a subagent
        why: It would not know what you just changed, or why.
  - quiz: After an hour on a design, you want its tests written on the side. Who writes them?
    choices:
      - text: The main conversation
        why: It could, but you would wait, and the test output would fill its context.
      - text: A fresh subagent
        why: It would know only what fits in its task, not the hour of decisions.
      - text: A fork
        right: true
        why: It has the whole history, and its own work stays out of yours.
task: |
  A log reader has no need to change files. Edit its `tools` line, and watch the goals.
goals:
  - goal: "`log-reader` cannot write."
    agent: log-reader
    expect: { canWrite: false }
  - goal: It can still read and search.
    agent: log-reader
    expect: { tools: { has: [Read, Grep] }, problems: { lacks: unknown-tool } }
hints:
  - Line 4 lists the only tools that the agent gets. Two of them change files.
  - Remove `Edit` and `Write` from line 4.
solution:
  files:
    project/.claude/agents/log-reader.md: |
      ---
      name: log-reader
      description: Finds the cause in a long log. Use when a build or a server fails.
      tools: Read, Grep, Glob
      ---

      Find the first real error in the log. Report it, its likely cause and the lines that show it.
recap: |
  Use a subagent for noisy work whose summary is all you need, and give it only the tools that the work takes. It is
  not free: its requests count toward the same usage limits.
stumbles:
  - People delete the whole `tools` line. Without it the agent gets every tool; let them see the list grow.
  - Some forbid changes in the prompt, and keep the tools. A prompt is a request, and not a limit.
wrongAnswers:
  - answer: The whole `tools` line is deleted.
    stumble: 1
    misses: 1
    edits: [{ replace: "tools: Read, Grep, Glob\n", with: "" }]
  - answer: The prompt forbids changes, and the tools stay.
    stumble: 2
    misses: 1
    from: start
    edits: [{ replace: Find the first, with: Never change a file. Find the first }]
  - answer: Only Write is removed.
    misses: 1
    edits: [{ replace: Glob, with: "Glob, Edit" }]
  - answer: Bash takes the place of Edit and Write.
    misses: 1
    edits: [{ replace: Glob, with: "Glob, Bash" }]
  - answer: Edit and Write are denied, and all else is let in.
    misses: 1
    edits: [{ replace: "tools: Read, Grep, Glob", with: "disallowedTools: Edit, Write" }]
  - answer: Only Read is left.
    misses: 2
    edits: [{ replace: "tools: Read, Grep, Glob", with: "tools: Read" }]
  - answer: A tool is typed again in lower case.
    misses: 2
    edits: [{ replace: Glob, with: glob }]
