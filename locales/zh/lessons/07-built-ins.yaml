title: |
  内置代理与更便宜的 Explore
text: |
  Claude Code 自带一些代理。`general-purpose` 承担任何任务，`Explore` 搜索代码，`Plan` 为制定计划做调研。后两个不能编辑文件或调用其他代理，也不载入 `CLAUDE.md`。

  名称完全相同的代理文件会取代内置代理。这里就有人为了省钱这样做了。
questions.1.predict: |
  会话使用 Opus。内置的 `Plan` 使用哪个模型？
questions.1.choices.1.text: |
  Haiku
questions.1.choices.2.text: |
  Sonnet
questions.1.choices.3.text: |
  Opus
questions.1.why: |
  Plan 使用会话的模型，内置的 Explore 也一样。较早的文章说的是 Haiku。
questions.2.predict: |
  这个项目的 `Explore` 有 Edit 和 Write 吗？
questions.2.choices.1.text: |
  有
questions.2.choices.2.text: |
  没有，Explore 从来没有这两个工具
questions.2.why: |
  该文件完全取代了内置代理，内置的限制也随之消失。
task: |
  在保持省钱的同时，恢复内置代理的限制。`disallowedTools` 可以移除工具，`omitClaudeMd` 可以排除指令文件。
goals.1.goal: |
  `Explore` 使用 Haiku。
goals.2.goal: |
  它能读取，但不能编辑文件或调用其他代理。
goals.3.goal: |
  它启动时不带 `CLAUDE.md`。
goals.4.goal: |
  其他代理仍会得到 `CLAUDE.md`。
hints.1: |
  在 `tools` 中列出它可以有的工具，或在 `disallowedTools` 中列出它不能有的工具。
hints.2: |
  添加 `tools: Read, Grep, Glob` 和 `omitClaudeMd: true`。
recap: |
  大小写很重要。名为 `explore` 的代理只会与内置代理并存，不会取代它。
stumbles.1: |
  `omitClaudeMd: yes` 会被当作 false，只有 `true` 才有效。
stumbles.2: |
  `CLAUDE_CODE_SUBAGENT_MODEL` 看似捷径，但内置的 Explore 和 Plan 会忽略它。
