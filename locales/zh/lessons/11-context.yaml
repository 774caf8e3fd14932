title: |
  子代理知道什么
text: |
  子代理启动时带有它的提示词、任务、各个 `CLAUDE.md` 文件和 git 状态。还有三个字段可以补充：

  - `skills` 把指定的技能放入它的上下文。
  - `memory`（`user`、`project` 或 `local`）给它跨会话保留的笔记。
  - `isolation: worktree` 给它一份可供编辑的仓库副本。

  有了 Agent 工具，它还能调用自己的子代理，每个都从头开始。
questions.1.predict: |
  十分钟前你对 Claude 说过“用第 2 版 API”。`api-builder` 能看到这条消息吗？
questions.1.choices.1.text: |
  能
questions.1.choices.2.text: |
  不能
questions.1.why: |
  它只知道 Claude 写进任务里的内容。所有代理都必须知道的事，应当写在 `CLAUDE.md` 中。
questions.2.predict: |
  分叉能看到吗？
questions.2.choices.1.text: |
  能
questions.2.choices.2.text: |
  不能
questions.2.why: |
  分叉拥有对话的历史、提示词、工具和模型。用 `/subtask` 可以启动分叉。
questions.3.quiz: |
  你正在一个功能分支上。代理的 worktree 以什么为起点？
questions.3.choices.1.text: |
  你当前分支的现状
questions.3.choices.1.why: |
  很多人都这么以为，结果代理找不到他们最新的成果。
questions.3.choices.2.text: |
  默认分支
questions.3.choices.2.why: |
  它从默认分支而不是 HEAD 分出，如果没有任何改动就会被移除。
task: |
  为 `api-builder` 配齐所需的内容，并在**生效配置**标签页中观察它的上下文。
goals.1.goal: |
  它启动时带有 `api-conventions` 技能。
goals.2.goal: |
  它能跨会话保留笔记。
goals.3.goal: |
  它在 worktree 中写代码。
goals.4.goal: |
  它不能把工作转交给下级代理，因为下级代理没有该技能。
hints.1: |
  项目中的技能要由代理列出才会预加载：`skills: api-conventions`。
hints.2: |
  添加 `memory: project` 和 `isolation: worktree`。
hints.3: |
  从 `tools` 中删掉 `Agent`。
recap: |
  如果子代理好像忘了什么，多半是从来没人告诉过它。
stumbles.1: |
  `memory: true` 会被丢弃。这个值应当指明笔记存放的位置。
stumbles.2: |
  学员会以为项目的技能本来就在每个代理的上下文中。
