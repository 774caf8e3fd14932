version: 1
id: context
title: What a subagent knows
minutes: 12
text: |
  A subagent starts with its own prompt, the task that Claude writes for it, the `CLAUDE.md` files and a snapshot of
  the git status. Three fields change what it has to work with:

  - `skills` puts the full text of the named skills in its context.
  - `memory` (`user`, `project` or `local`) gives it notes that outlast the session.
  - `isolation: worktree` gives it a copy of the repository, so that its edits stay out of yours.

  With the Agent tool it can call subagents of its own, down to three levels. Each starts afresh.
panel: context
workspace:
  complete: true
  files:
    project/.claude/agents/api-builder.md: |
      ---
      name: api-builder
      description: Adds an endpoint. Use when the API needs a new route.
      tools: Read, Edit, Write, Bash, Agent
      ---

      Add the endpoint and its tests, by the team's conventions.
    project/.claude/skills/api-conventions/SKILL.md: |
      ---
      name: api-conventions
      description: How this team designs endpoints.
      ---

      Name resources in the plural. Page every list. Return errors as JSON with a code.
    project/CLAUDE.md: |
      Run the tests before you finish.
questions:
  - predict: Ten minutes ago you told Claude "use version 2 of the API". Does `api-builder` see that message?
    agent: api-builder
    choices:
      - text: "Yes"
        expect: { history: true }
      - text: "No"
        expect: { history: false }
    why: It knows only what Claude puts in the task. What every agent must know belongs in `CLAUDE.md`.
  - predict: Would a fork see it?
    agent: fork
    choices:
      - text: "Yes"
        expect: { history: true }
      - text: "No"
        expect: { history: false }
    why: A fork has the conversation's history, prompt, tools and model. `/subtask` starts one.
  - quiz: You are on a feature branch. What does an agent's worktree start from?
    choices:
      - text: Your branch, as it is now
        why: Many expect that, and then the agent cannot find their latest work.
      - text: The default branch
        right: true
        why: It branches from there, not from HEAD, and is removed if nothing changed.
task: |
  Equip `api-builder`, and watch the Context panel.
goals:
  - goal: It starts with the `api-conventions` skill.
    agent: api-builder
    expect: { skills: { has: api-conventions } }
  - goal: It keeps notes between sessions.
    agent: api-builder
    expect: { memory: true }
  - goal: It writes its code in a worktree.
    agent: api-builder
    expect: { worktree: true, canWrite: true }
  - goal: It cannot hand the work on to a child, which would not have the skill.
    agent: api-builder
    expect: { canDelegate: false }
hints:
  - "A skill in the project is not preloaded until the agent names it: `skills: api-conventions`."
  - "Add `memory: project` and `isolation: worktree`."
  - Remove `Agent` from `tools`.
solution:
  files:
    project/.claude/agents/api-builder.md: |
      ---
      name: api-builder
      description: Adds an endpoint. Use when the API needs a new route.
      tools: Read, Edit, Write, Bash
      skills: api-conventions
      memory: project
      isolation: worktree
      ---

      Add the endpoint and its tests, by the team's conventions.
recap: |
  If a subagent seems to have forgotten something, it was probably never told.
stumbles:
  - "`memory: true` is dropped. The value names where the notes live."
  - People expect the project's skills to be in every agent's context already.
