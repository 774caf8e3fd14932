title: |
  交付：插件、策略与 CI
text: |
  要让代理走出单个仓库，有三种方式。

  **插件**把代理放在自己的 `agents/` 文件夹中。这些代理名为 `plugin:name`，其 `hooks`、`mcpServers` 和 `permissionMode` 会被忽略。**托管**代理由组织安装。**`--agents`** 则用严格的 JSON 为单次运行定义代理。

  这个 CI 作业运行 `claude -p`，三种方式都用到了。请浏览它的各个文件。
questions.1.predict: |
  有两个定义都叫 `auditor`。运行的是哪一个？
questions.1.choices.1.text: |
  托管的那个
questions.1.choices.2.text: |
  `--agents` 中的那个
questions.1.why: |
  什么都覆盖不了托管代理，命令行也不行。
questions.2.predict: |
  作业的提示词调用了 `reviewer`。会发生什么？
questions.2.choices.1.text: |
  运行插件的审查代理
questions.2.choices.2.text: |
  调用被拒绝
questions.2.why: |
  它的名称是 `team-kit:reviewer`，用短名称找不到它。
questions.3.predict: |
  插件的 `README.md` 会怎样？
questions.3.choices.1.text: |
  它没有 frontmatter，会被跳过
questions.3.choices.2.text: |
  它会变成一个能写入的代理
questions.3.why: |
  在插件中，`agents/` 下的每个 `.md` 都会加载；除非另有声明，否则拥有所有工具。
task: |
  把这个作业改到可以交付。
goals.1.goal: |
  README 不再以任何名称成为代理，而 `team-kit:reviewer` 仍是代理。
goals.2.goal: |
  `triager` 来自 `--agents`，并使用 Haiku。
goals.3.goal: |
  它能读取，不能写入。
hints.1: |
  把 README 重命名为 `team-kit/README.md`，移出 `agents/`。
hints.2: |
  在 `--agents` 中，给 `triager` 加上 `"model": "haiku"`。注意逗号。
hints.3: |
  在那里，列表必须写成数组：`"tools": ["Read", "Grep", "Glob"]`。
recap: |
  一个文件有误，只损失一个代理；而 `--agents` 中只要有一个值有误，Claude Code 就无法启动。`whichagent check` 可以在 CI 中发现这类问题。
stumbles.1: |
  `"tools": "Read, Grep"` 在文件中可行，在 `--agents` 中却会导致 Claude Code 无法启动。
stumbles.2: |
  JSON 写到一半时，所有目标都会显示未达成。等它重新有效，目标就会恢复。
