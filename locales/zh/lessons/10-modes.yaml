title: |
  前台、后台与权限模式
text: |
  子代理默认在**后台**运行，对话同时继续。在**前台**运行时，对话会等它结束。

  **权限模式**决定哪些操作需要你批准：`default` 在编辑和运行命令前询问，`acceptEdits` 编辑时不询问，`plan` 只提出方案。

  这两者也都取决于会话。这里是一个用 `--permission-mode acceptEdits` 启动的终端会话。
questions.1.predict: |
  `planner` 以哪种模式运行？
questions.1.choices.1.text: |
  `plan`，与它的文件一致
questions.1.choices.2.text: |
  `acceptEdits`，与会话一致
questions.1.why: |
  只有调用方处于 `default` 或 `dontAsk` 时，该字段才有效。除非另行指定，终端都以 `auto` 启动，所以大多数人写的 `permissionMode` 其实不起作用。
questions.2.predict: |
  Claude 要求在前台运行 `planner`。它会在哪里运行？
questions.2.choices.1.text: |
  在后台
questions.2.choices.2.text: |
  在前台
questions.2.why: |
  终端默认开启分叉模式，这会让所有子代理都留在后台。
task: |
  文件没有问题，要改的是会话。请打开**会话**，它排在最后一个文件之后。
goals.1.goal: |
  `planner` 以 `plan` 模式运行。
goals.2.goal: |
  会话本身不处于 `plan` 模式，且仍是终端会话。
goals.3.goal: |
  调用要求前台运行时，`planner` 在前台运行。
hints.1: |
  在“会话”中，把权限模式设为 `default`。
hints.2: |
  分叉模式要用变量来关闭。在“会话”的“变量”下添加 `CLAUDE_CODE_FORK_SUBAGENT=0`。
recap: |
  不要指望靠 `permissionMode` 保证安全，因为会话可以覆盖它；应当限制 `tools`。该字段也永远无法授予 `bypassPermissions`。另外，无论调用如何要求，`background: true` 都会让代理留在后台。
stumbles.1: |
  学员会在文件里找毛病。这是第一次答案藏在“会话”里。
stumbles.2: |
  在文件中写 `background: false` 并不能让代理转到前台。
