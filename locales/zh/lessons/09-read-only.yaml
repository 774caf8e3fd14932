title: |
  真正只读的审查代理
text: |
  这个 `reviewer` 既没有列出 Edit，也没有列出 Write。但它有用来记笔记的 `memory`、用来查看改动的 `Bash(git diff *)`，还有 `Agent`，可以调用自己的子代理，即**下级代理**。
questions.1.predict: |
  `tools` 中没有列出 Edit 和 Write。`reviewer` 有这两个工具吗？
questions.1.choices.1.text: |
  没有
questions.1.choices.2.text: |
  有
questions.1.why: |
  `memory` 会向列表中添加 Read、Write 和 Edit。
questions.2.predict: |
  `Bash(git diff *)` 给了它什么？
questions.2.choices.1.text: |
  整个 Bash
questions.2.choices.2.text: |
  只有 `git diff`
questions.2.why: |
  在 `tools` 中，括号里的部分起不到任何限制作用，而 Bash 可以写入任何文件。
questions.3.predict: |
  `reviewer` 调用了 `general-purpose`。这个下级代理有 Edit 和 Write 吗？
questions.3.choices.1.text: |
  没有，它只有 `reviewer` 列出的工具
questions.3.choices.2.text: |
  有
questions.3.why: |
  下级代理不继承上级的限制。
task: |
  堵住 `memory` 和下级代理这两条途径。

  审查代理需要 Bash，所以其余操作得靠**权限**来阻止。看看 `settings.json` 中的 deny 规则到底管不管用：在**权限**标签页的**试用工具**中输入 `git -C . push`。

  对 `historian` 则改用 **hook** 把关。第一条提示里有一段可以直接粘贴。
goals.1.goal: |
  `reviewer` 能读取，且没有 Edit 和 Write。
goals.2.goal: |
  它不能调用下级代理。
goals.3.goal: |
  `historian` 保留 Bash，且它的每条命令都会经过 hook。
goals.4.goal: |
  `reviewer` 可以不经询问运行 `git diff`。
goals.5.goal: |
  无论怎么写，它的推送都会被拒绝；修改文件的命令也会被拒绝。
hints.1: |
  hook 是每次使用工具之前运行的命令，可以阻止该操作。把下面的内容粘贴到 `historian.md` 中第二个 `---` 的上方：

  ```
  hooks:
    PreToolUse:
      - matcher: Bash
        hooks:
          - type: command
            command: sh "$CLAUDE_PROJECT_DIR"/guard.sh
  ```
hints.2: |
  在 `reviewer.md` 中删掉 `memory` 行，并从 `tools` 中删掉 `Agent`。直接写 `Bash` 即可，反正它得到的就是整个 Bash。
hints.3: |
  一条 deny 规则只能拦住一种写法，而 allow 规则 `Bash(git *)` 会放行其他所有写法。请从 `.claude/settings.json` 中删掉这条 allow 规则。`git diff` 等只读命令不需要规则。
hints.4: |
  现在推送会先询问你。给审查代理加上 `permissionMode: dontAsk`，每次询问就都会变成拒绝。该字段只在会话不处于 `auto` 模式时才有效，所以请保留 `.claude/settings.json` 中 `permissions` 下的 `"defaultMode": "default"`。
recap: |
  审查代理能运行 `git diff`，但不能推送。它之所以安全，是因为允许的少，而不是因为拒绝的多：deny 规则列得再多，也覆盖不了所有写法。

  `historian` 则由 hook 把关。hook 是否可靠全看它的脚本，而演练场从不运行脚本；另外，项目的 hook 只在受信任的文件夹中运行。
stumbles.1: |
  `PreToolUse` hook 的结构有误时，Claude Code 会跳过整个文件。请检查缩进。
stumbles.2: |
  `disallowedTools: Bash(git push *)` 看似范围很小，实际会移除整个 Bash，`git diff` 也就用不了了。
stumbles.3: |
  学员会为每种写法各加一条 deny 规则。不妨请大家再想出一种写法。
stumbles.4: |
  `PostToolUse` hook 来得太晚。目标能检查 hook 是否先收到命令，但检查不了脚本是否正确。
