title: |
  上个月还好好的
text: |
  Claude Code 几乎每天都发布新版本，同样的文件在不同版本上可能得到不同的结果。`sonnet` 这样的**别名**会改指新模型，内置代理也会变化。

  这个团队的 CI 用的是 2.1.197，笔记本电脑上则是最新版本。演练场目前设为 2.1.197。
questions.1.predict: |
  在 2.1.197 上，内置的 `Explore` 使用哪个模型？
questions.1.choices.1.text: |
  对话的模型，即 Opus
questions.1.choices.2.text: |
  Haiku
questions.1.why: |
  许多文章这么说，原因就在这里。从下一个版本起，它改用对话的模型。
task: |
  `grader` 在 CI 中给出的分数与笔记本电脑上的不同。请用顶部的**比较版本**找出原因，再让它在两处都使用 CI 所用的模型。
goals.1.goal: |
  在 2.1.197 上，`grader` 使用 `claude-opus-4-8`。
goals.2.goal: |
  在最新版本上，它也使用该模型。
goals.3.goal: |
  它仍然不能写入。
hints.1: |
  别名会随版本变化，完整的模型 ID 则不会。
hints.2: |
  写上 `model: claude-opus-4-8`。
recap: |
  想用最新的模型就写别名，需要结果前后可比就写完整 ID。更新 Claude Code 之前，可以用 `whichagent compare` 查看这次更新对你的代理有何影响。
stumbles.1: |
  学员只切换顶部的版本。这只会改变演练场显示的内容，改变不了 CI 实际运行的版本。
