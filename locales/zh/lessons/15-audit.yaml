title: |
  终极挑战：审计团队的配置
text: |
  你加入了一个团队，他们的代理“大体能用”。大家告诉你：

  - “审查代理改写了我的分支。”
  - “跑测试贵得吓人。”
  - “我们那个便宜的 Explore 一分钱也没省下。”
  - “写文档的代理在我的电脑上不理会风格指南，别人那里干脆没有这个代理。”
  - “我们禁用了 WebFetch，可 CI 作业还在抓取网页。”
task: |
  找出每条抱怨的原因并修复。有一个问题藏在另一个问题背后。
goals.1.goal: |
  `reviewer` 能读取，且无法通过任何途径写入。
goals.2.goal: |
  `test-runner` 使用 Haiku，有 Bash，但没有 Edit 和 Write。
goals.3.goal: |
  `Explore` 使用 Haiku，能读取，不能写入。
goals.4.goal: |
  `docs-writer` 来自项目，且被要求遵循 `docs/style.md`。
goals.5.goal: |
  会话没有 WebFetch。
goals.6.goal: |
  团队的文件没有一个被跳过或失效。
hints.1: |
  在“问题”列表上方选择**全部**，即可同时查看所有文件的问题。
hints.2: |
  `reviewer` 有一个代理不识别的字段，还有一个会添加工具的字段。
hints.3: |
  下一个 `---` 无论出现在哪里，都会结束 frontmatter。
hints.4: |
  要取代内置代理，名称必须完全一致。
hints.5: |
  无法加载的文件不会遮蔽任何定义。`hooks` 必须是映射，否则就应省略。
hints.6: |
  设置文件只要多一个逗号，就会被整个忽略。
recap: |
  一共六个问题，而每一个都让配置看起来仍能正常工作。现在来审计你自己的配置吧：把 `.claude` 文件夹拖进[演练场](#)。不会上传任何内容。
stumbles.1: |
  学员改完 `allowedTools` 就停手了，但 `memory` 仍让审查代理能够写入。
stumbles.2: |
  删掉个人的 `docs-writer`，就一个也不剩了。有问题的是项目中的那个文件。
