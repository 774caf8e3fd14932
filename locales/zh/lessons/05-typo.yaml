title: |
  一处笔误，授予所有工具
text: |
  文件能加载，不代表它会按所写的运行。Claude Code 严格匹配字段和工具的名称，区分大小写，遇到不认识的就直接略过。

  这两个代理加载时没有任何报错，但各有一处笔误。请先阅读两个文件，再做预测。
questions.1.predict: |
  `auditor` 会获得哪些工具？
questions.1.choices.1.text: |
  Read、Grep 和 Glob
questions.1.choices.2.text: |
  一个也没有
questions.1.choices.3.text: |
  全部工具，包括 Bash 和 Write
questions.1.why: |
  `allowed-tools` 是技能的字段，代理会忽略它；而没有 `tools` 的代理会获得所有工具。
questions.2.predict: |
  `researcher` 能搜索网络吗？
questions.2.choices.1.text: |
  能
questions.2.choices.2.text: |
  不能，它运行时没有该工具
questions.2.choices.3.text: |
  不能，它根本无法启动
questions.2.why: |
  该工具叫 `WebSearch`，S 要大写。匹配不到任何工具的名称会被丢弃。
task: |
  让两个代理都按作者的本意工作。可以自己动手改，也可以使用给出的修复。
goals.1.goal: |
  `auditor` 拥有它列出的三个工具，没有其他工具。
goals.2.goal: |
  `researcher` 能读取文件、获取网页和搜索网络，但不能写入。
hints.1: |
  在代理中，这个字段叫 `tools`。
hints.2: |
  在 `researcher.md` 中写 `WebSearch`。
recap: |
  写错工具名，只是少一个工具；写错字段名，却会授予所有工具。提示词里的“不要做任何修改”只是请求，只有工具才构成限制。
stumbles.1: |
  `allowedTools` 和 `Tools` 会像 `allowed-tools` 一样失效。
stumbles.2: |
  写成小写的 `tools: read, grep` 会导致一个工具也不剩，于是每次启动都被拒绝。
