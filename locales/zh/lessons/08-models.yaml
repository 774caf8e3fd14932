title: |
  实际运行的是哪个模型
text: |
  有四处可以指定子代理的模型，按顺序以最先指定的为准：

  1. Claude 委派任务时发起的**调用**；
  2. 代理的 `model` **字段**；
  3. **变量** `CLAUDE_CODE_SUBAGENT_MODEL`；
  4. **调用方**自己的模型。

  此会话使用 Opus，`settings.json` 把该变量设为 `haiku`。请阅读这两个代理。
questions.1.predict: |
  `architect` 没有 `model` 字段。它使用哪个模型？
questions.1.choices.1.text: |
  Opus
questions.1.choices.2.text: |
  Haiku
questions.1.why: |
  调用和字段都没有指定模型，因此由变量决定。
questions.2.predict: |
  `summariser` 写的是 `model: inherit`。它使用哪个模型？
questions.2.choices.1.text: |
  Opus
questions.2.choices.2.text: |
  Haiku
questions.2.why: |
  `inherit` 不等于不写字段。它会跳过变量，直接使用调用方的模型。
questions.3.predict: |
  Claude 调用 `summariser` 时要求使用 Sonnet。这时它使用哪个模型？
questions.3.choices.1.text: |
  Opus
questions.3.choices.2.text: |
  Sonnet
questions.3.choices.3.text: |
  Haiku
questions.3.why: |
  调用优先于字段。代理的实际花费可能比文件里写的更高，这就是原因之一。
task: |
  现在难的任务用着小模型，简单的任务却用着大模型，请把它们对调过来。**生效配置**标签页会显示 `model` 的来源。
goals.1.goal: |
  `architect` 使用 Opus。
goals.2.goal: |
  `summariser` 使用 Haiku。
goals.3.goal: |
  内置的 `general-purpose` 仍使用 Haiku。
goals.4.goal: |
  对话仍使用 Opus。
hints.1: |
  不要改动 `settings.json`。字段优先于变量。
hints.2: |
  给 `architect` 加一行 `model: opus`。在 `summariser` 中删掉 `model` 行，或改写为 `haiku`。
recap: |
  要让调用和字段都失效，请加上 `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`。还要注意拼写：Claude Code 不认识的模型，如 `sonet` 或 `default`，会被原样发给 API。
stumbles.1: |
  学员会删掉变量，这样虽然修好了 `architect`，却让其他所有代理都改用了 Opus。
stumbles.2: |
  很多人以为变量优先于字段。只有设置了 `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1` 才是这样。
