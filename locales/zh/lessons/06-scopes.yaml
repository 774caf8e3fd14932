title: |
  哪个作用域胜出
text: |
  代理可以来自多个位置，这些位置称为**作用域**：

  - **用户**：`~/.claude/agents/`，在这里是 `home/`
  - **项目**：仓库中的 `.claude/agents/`
  - **`--agents`**：命令行上的 JSON
  - **托管**：由你所在的组织安装

  两个代理的 `name` 相同时，就会相互竞争。你自己有一个只读的 `reviewer`，今天团队也添加了一个。请把两个都读一遍。
questions.1.predict: |
  Claude 调用 `reviewer` 时，运行的是哪一个？
questions.1.choices.1.text: |
  你的，来自用户作用域
questions.1.choices.2.text: |
  团队的，来自项目
questions.1.choices.3.text: |
  都不运行，因为名称有歧义
questions.1.why: |
  优先级从高到低依次是：托管、`--agents`、项目、用户、内置。
questions.2.predict: |
  你的代理列出了三个工具，团队的没有 `tools` 行。实际运行的审查代理能写入文件吗？
questions.2.choices.1.text: |
  能
questions.2.choices.2.text: |
  不能，你的列表会补上空缺
questions.2.why: |
  胜出的定义被整体采用，不做任何合并。它没有工具列表，所以会获得所有工具。
task: |
  让团队的审查代理变得安全，并把你的 `release-notes` 共享给团队。**作用域**标签页会显示谁胜出。
goals.1.goal: |
  `reviewer` 是团队的那个：来自项目，使用 Sonnet，并保留其检查清单。
goals.2.goal: |
  它能读取，不能写入。
goals.3.goal: |
  `release-notes` 来自项目，且仍然不能写入。
hints.1: |
  编辑你自己的 `reviewer.md` 没有用，因为它被遮蔽了。请给 `team-review.md` 加一行 `tools`。
hints.2: |
  打开 `release-notes.md`，在**文件**菜单中选择**移至“项目”**。
recap: |
  加载失败的文件不会遮蔽任何定义。试试看：删掉 `team-review.md` 中的描述，你自己的审查代理就会悄悄接手。
stumbles.1: |
  学员会编辑被遮蔽的文件，然后纳闷为什么没有变化。这正是本课的要点，不必阻止。
stumbles.2: |
  很多人以为字段会像设置那样合并。
