version: 1
id: releases
title: It worked last month
minutes: 10
text: |
  Claude Code has a new release almost every day, and the same files can give another result on each. An **alias**
  such as `sonnet` moves to a new model, and the built-in agents change too.

  This team's CI has 2.1.197, and their laptops have the latest. The playground is set to 2.1.197.
panels: [effective]
workspace:
  complete: true
  interactive: false
  claudeCode: 2.1.197
  files:
    project/.claude/agents/grader.md: |
      ---
      name: grader
      description: Scores a change against the checklist. Use when a pull request is opened.
      tools: Read, Grep, Glob
      model: opus
      ---

      Give each point of the checklist a score from 0 to 2.
questions:
  - predict: On 2.1.197, which model does the built-in `Explore` run on?
    agent: Explore
    choices:
      - text: The conversation's, which is Opus
        expect: { model: opus }
      - text: Haiku
        expect: { model: haiku }
    why: That is why many articles say so. From the next release on, it uses the conversation's model.
task: |
  `grader` gives other scores in CI than on the laptops. Use **Compare releases**, at the top, to see why. Then
  make it run on CI's model on both.
goals:
  - goal: On 2.1.197, `grader` runs on `claude-opus-4-8`.
    release: 2.1.197
    agent: grader
    expect: { model: claude-opus-4-8 }
  - goal: On the latest release, it runs on that model too.
    release: latest
    agent: grader
    expect: { model: claude-opus-4-8 }
  - goal: It still cannot write.
    agent: grader
    expect: { canWrite: false }
hints:
  - An alias moves with the release. A model's full id does not.
  - "Write `model: claude-opus-4-8`."
solution:
  files:
    project/.claude/agents/grader.md: |
      ---
      name: grader
      description: Scores a change against the checklist. Use when a pull request is opened.
      tools: Read, Grep, Glob
      model: claude-opus-4-8
      ---

      Give each point of the checklist a score from 0 to 2.
recap: |
  Use an alias where you want the newest model, and a full id where results must stay comparable. Before you update
  Claude Code, `whichagent compare` shows what the update changes for your own agents.
stumbles:
  - People only switch the release at the top. That changes what the playground shows, and not what CI runs.
wrongAnswers:
  - answer: Only the release at the top is switched.
    stumble: 1
    misses: 2
    from: start
    changes: { claudeCode: 2.1.358 }
  - answer: The latest release's model is pinned.
    misses: 1
    edits: [{ replace: claude-opus-4-8, with: claude-opus-5-5 }]
  - answer: Another alias is tried.
    misses: [1, 2]
    edits: [{ replace: claude-opus-4-8, with: sonnet }]
  - answer: The model is inherited.
    misses: 2
    edits: [{ replace: claude-opus-4-8, with: inherit }]
  - answer: The version is written with a dot.
    misses: [1, 2]
    edits: [{ replace: "4-8", with: "4.8" }]
  - answer: The id lacks its `claude-`.
    misses: [1, 2]
    edits: [{ replace: claude-opus, with: opus }]
  - answer: The new line is typed over the `tools` line.
    misses: 3
    edits: [{ replace: "tools: Read, Grep, Glob\n", with: "" }]
