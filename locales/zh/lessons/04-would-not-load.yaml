title: |
  加载不了的文件
text: |
  代理文件无法使用时，Claude Code 什么也不说，只是没有这个代理。

  文件要能加载，必须以 `.md` 结尾，位于 `.claude/agents/` 之下，第一行就是 `---`，并且有 `name` 和 `description`。

  同事写了三个代理，却只出现了一个。请逐个打开文件，仔细看看。
questions.1.predict: |
  Claude Code 会加载哪一个？
questions.1.choices.1.text: |
  `.claude/agents/changelog.md`
questions.1.choices.1.why: |
  第一个 `---` 上方有标题，因此该文件被当作文档。
questions.1.choices.2.text: |
  `.claude/agent/docs-writer.md`
questions.1.choices.2.why: |
  它的文件夹是 `agent` 而不是 `agents`，因此不会被读取。
questions.1.choices.3.text: |
  `.claude/agents/linter.md`
questions.1.choices.3.why: |
  描述中的第二个冒号不符合 YAML 语法，但 Claude Code 会修补它。
task: |
  让三个代理都能加载。对于每个文件，结果顶部的结论会指出问题所在。
goals.1.goal: |
  `changelog` 能加载，且只有它自己列出的两个工具。
goals.2.goal: |
  `docs-writer` 从项目中加载，且只有它自己列出的两个工具。
goals.3.goal: |
  `linter` 仍能加载。
hints.1: |
  在 `changelog.md` 中，第一个 `---` 上方不能有任何内容，空行也不行。
hints.2: |
  打开 `docs-writer.md`，在**文件**菜单中选择**重命名**，把路径中的 `agent/` 改为 `agents/`。
recap: |
  自己的代理不见了时，可以把 `.claude` 文件夹拖进[演练场](#)，或运行 `claude --debug`，它会在日志中记下文件被跳过的原因。如果文件夹是新建的，请先重启 Claude Code。
stumbles.1: |
  学员会删掉标题却留下空行，结果照样失败。
stumbles.2: |
  `docs-writer` 的问题出在路径，而不在内容。
