title: |
  哪个作用域优先
questions.1.choices.2.text: |
  团队的，来自项目
