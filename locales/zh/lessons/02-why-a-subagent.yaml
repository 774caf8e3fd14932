title: |
  为什么要用子代理？
text: |
  子代理有自己的提示词、工具和上下文窗口，只把最终报告交回来。如果工作会产生大量无关输出，或者应当少给些工具，用它就很划算。但它没看过你的对话，也不能向你提问。

  另外还有三种方式。**主对话**适合来回讨论。**技能**是保存下来的提示词，在对话中运行。**分叉**是带着对话副本启动的子代理。
questions.1.quiz: |
  一份构建日志有 20,000 行，你只想找出关键的那一行。该让谁来读？
questions.1.choices.1.text: |
  主对话
questions.1.choices.1.why: |
  这些行会一直留在它的上下文中，直到会话结束。
questions.1.choices.2.text: |
  子代理
questions.1.choices.2.why: |
  无关内容留在它自己的上下文中，交回来的只有一段话。
questions.1.choices.3.text: |
  技能
questions.1.choices.3.why: |
  技能在对话中运行，日志同样会进入对话。
questions.2.quiz: |
  你总在重复输入同样的五条提交信息规范。它们该放在哪里？
questions.2.choices.1.text: |
  放进技能
questions.2.choices.1.why: |
  这是一段可复用的提示词，而且对话内容随时可用。
questions.2.choices.2.text: |
  放进子代理
questions.2.choices.2.why: |
  它不知道你刚改了什么，也不知道为什么改。
questions.3.quiz: |
  讨论了一小时设计之后，你想同时把测试写出来。该让谁来写？
questions.3.choices.1.text: |
  主对话
questions.3.choices.1.why: |
  可以，但你得等着，测试输出还会占满它的上下文。
questions.3.choices.2.text: |
  全新的子代理
questions.3.choices.2.why: |
  它只知道任务里写得下的内容，不了解这一小时里做出的决定。
questions.3.choices.3.text: |
  分叉
questions.3.choices.3.why: |
  它拥有完整的历史，而它的工作过程不会进入你的对话。
task: |
  读日志的代理不需要修改文件。编辑它的 `tools` 行，并留意各个目标。
goals.1.goal: |
  `log-reader` 不能写入。
goals.2.goal: |
  它仍能读取和搜索。
hints.1: |
  第 4 行列出了代理能获得的全部工具，其中有两个会修改文件。
hints.2: |
  从第 4 行删掉 `Edit` 和 `Write`。
recap: |
  输出繁杂而你只需要结论的工作，适合交给子代理，并且只给它必需的工具。它并非免费：它的请求同样计入你的用量限额。
stumbles.1: |
  学员会删掉整行 `tools`。没有这一行，代理会获得所有工具；让他们亲眼看看列表变长。
stumbles.2: |
  有人在提示词里禁止修改，却保留了工具。提示词只是请求，不是限制。
