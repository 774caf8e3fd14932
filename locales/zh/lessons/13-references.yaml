title: |
  谁在调用这个代理？
text: |
  其他文件中也会引用代理。**命令**会告诉 Claude 调用哪个代理，**技能**可以在某个代理中运行。Claude Code 启动时不会检查这些名称。

  这个团队把 `planner` 移到了名为 `kit` 的插件中。调用插件代理时，名称由插件名、冒号和代理自己的名称组成。
questions.1.predict: |
  `/ship` 调用 `planner`。会发生什么？
questions.1.choices.1.text: |
  Claude Code 找到插件中的代理
questions.1.choices.2.text: |
  调用被拒绝
questions.1.why: |
  该代理现在名为 `kit:planner`，用短名称什么也找不到。
questions.2.quiz: |
  技能 `estimate` 写有 `agent: planner`。它会由哪个代理运行？
questions.2.choices.1.text: |
  它会报错失败
questions.2.choices.1.why: |
  那样倒容易发现了。它照样会运行。
questions.2.choices.2.text: |
  `general-purpose`，并拥有所有工具
questions.2.choices.2.why: |
  名称找不到代理时会悄悄回退，于是该技能现在能写入了。
task: |
  改正这两处名称，代理仍留在插件中。**调用**标签页会显示谁调用了谁。
goals.1.goal: |
  `kit:planner` 仍能加载，且不能写入。
goals.2.goal: |
  `/ship` 和技能 `estimate` 都能找到它。
goals.3.goal: |
  没有任何地方再用旧名称调用它。
hints.1: |
  在 `ship.md` 和 `SKILL.md` 中，把 `planner` 改为 `kit:planner`。
recap: |
  重命名或移动代理时，要把用到它名称的地方都找一遍。`whichagent explain NAME` 会列出引用它的文件。
stumbles.1: |
  学员会在代理自己的文件中写 `name: kit:planner`。插件名是由 Claude Code 加上的。
stumbles.2: |
  删掉引用该代理的那一行可以消除警告，但这样就没有地方调用它了。
