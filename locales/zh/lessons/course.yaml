title: |
  子代理动手课
text: |
  每课都很短，旁边就是实时的演练场。先预测 Claude Code 会怎么做，再看它实际怎么做，最后修好配置。无需安装，进度保存在此浏览器中。
cheatSheet: |
  - **模型**：调用 › `model` 字段 › `CLAUDE_CODE_SUBAGENT_MODEL` › 调用方的模型。
  - 文件第 1 行必须是 `---`；下一个 `---` 会结束字段，即使它在某个值的中间。
  - 未知字段会被忽略。写成 `allowed-tools`，代理就会获得所有工具。
  - 在 `tools` 中写 `Bash(git diff *)`，授予的是整个 Bash。
  - Bash、`memory` 和 Agent 都能让“只读”代理写入文件。
  - deny 规则 `Bash(git push *)` 拦不住 `git -C . push`。应当尽量少允许。
  - 终端以 `auto` 模式启动，此时 `permissionMode` 会被忽略。
  - 在插件中，`agents/` 下的每个 `.md` 都会加载，README 也不例外。
  - 代理没出现？先重启，再运行 `claude --debug`。
