title: |
  写出能触发调用的描述
text: |
  主对话看不到代理的提示词。它根据 `description` 挑选代理，所以描述应当说明**何时**委派。

  无论用不用得上，每条描述都始终占着对话的上下文。描述要简短，细节放进提示词：代理运行之前，提示词不产生任何开销。
questions.1.quiz: |
  哪条描述能让安全审查代理在恰当的时候被调用？
questions.1.choices.1.text: |
  世界一流的安全专家。
questions.1.choices.1.why: |
  它说了代理是谁，却没说何时调用。
questions.1.choices.2.text: |
  查找安全漏洞。在改动登录、SQL 或上传功能之后使用。
questions.1.choices.2.why: |
  它既说明了职责，也给出了 Claude 能识别的时机。
questions.1.choices.3.text: |
  帮助处理代码问题。
questions.1.choices.3.why: |
  什么都和代码有关，结果什么都触发不了它。
questions.2.quiz: |
  这项任务必须交给 `migrator`。怎样才能确保这一点？
questions.2.choices.1.text: |
  在它的描述中写上 MUST BE USED
questions.2.choices.1.why: |
  这能提高可能性，但仍由 Claude 决定。
questions.2.choices.2.text: |
  请 Claude 使用 migrator
questions.2.choices.2.why: |
  通常有效，但仍由 Claude 决定。
questions.2.choices.3.text: |
  用 `@` 提及它
questions.2.choices.3.why: |
  这是确保委派给指定代理的唯一方法。
task: |
  一条描述说得太多，另一条说得太少，请把两条都改好。这里约四个字符（汉字也一样）算一个 token，**生效配置**标签页的上下文部分会显示 token 数。
goals.1.goal: |
  `migrator` 的描述占 10 到 40 个 token。
goals.2.goal: |
  它的那些规则没有丢失，而是原样移到了提示词中。
goals.3.goal: |
  `helper` 保留原有提示词，且描述的篇幅足以说明何时使用：15 到 60 个 token。
hints.1: |
  `migrator` 的描述中，只有前两句有助于选择它。把其余部分移到第二个 `---` 下方。
hints.2: |
  打开 `helper.md`，阅读它的提示词。先写它查找什么，再写“在……之后使用”。
recap: |
  描述写给调用方，提示词写给代理。描述合计超过 15,000 个 token 时，Claude Code 会在启动时警告。目标只能判断描述的长度是否合适，至于有没有说清*何时*使用，要靠你自己把握。

  你也可以自己选择代理：用 `@` 提及它，或用 `claude --agent NAME` 让整个会话以它的身份运行。
stumbles.1: |
  学员会删掉那段长长的规则，结果达不成第二个目标。规则应当移到提示词中。
stumbles.2: |
  学员会加上 MUST BE USED，却不写使用时机。目标只看长度，所以请让两人一组互相阅读对方的描述。
