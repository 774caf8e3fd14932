title: |
  第一个代理：低成本运行测试
text: |
  **子代理**是另一个 Claude，主对话可以把任务交给它。它是 `.claude/agents/` 中的一个 `.md` 文件，字段写在两行 `---` 之间：

  ```
  name: linter
  description: Use before a commit.
  tools: Read, Bash
  model: haiku
  maxTurns: 5
  ```

  只有前两个字段是必填的。
task: |
  补全 `test-runner`。在 `name` 下方逐个添加字段，同时观察结果。
goals.1.goal: |
  `test-runner` 从项目中加载。
goals.2.goal: |
  它使用 Haiku。
goals.3.goal: |
  它有用来运行测试的 Bash，但没有编辑文件或调用其他代理的工具。
goals.4.goal: |
  它在 2 到 20 轮后停止。
hints.1: |
  没有 `description`，文件就会被跳过。请说明代理做什么、何时使用。
hints.2: |
  另起一行添加 `model: haiku`。输入时，编辑器会提示字段和取值。
hints.3: |
  添加 `tools: Read, Bash` 和 `maxTurns: 10`。
recap: |
  不写 `tools`，代理会获得所有工具；不写 `model`，它就使用对话的模型，通常是 Opus。Haiku 最便宜，`maxTurns` 则能让原地打转的代理停下来。

  这个文件可以直接用在真实项目中。如果那里的 `.claude/agents/` 是新建的，请重启一次 Claude Code。
stumbles.1: |
  写在第二个 `---` 下方的字段会成为提示词的一部分，不起作用。
stumbles.2: |
  `model:haiku` 的冒号后没有空格，不算字段。
stumbles.3: |
  列出 Bash 后，Grep 和 Glob 会从结果中消失。实际情况就是如此：搜索由 Bash 负责。
