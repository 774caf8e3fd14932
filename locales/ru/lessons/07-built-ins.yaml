title: |
  Встроенные агенты и Explore подешевле
text: |
  У Claude Code есть свои агенты. `general-purpose` берётся за любую задачу, `Explore` ищет по коду, а `Plan` собирает
  сведения для плана. Последние два не могут править файлы и вызывать других агентов и не получают `CLAUDE.md`.

  Файл в точности с тем же именем агента заменяет встроенного. Здесь кто-то так и сделал, чтобы сэкономить.
questions.1.predict: |
  Сеанс работает на Opus. На какой модели работает встроенный `Plan`?
questions.1.choices.1.text: |
  Haiku
questions.1.choices.2.text: |
  Sonnet
questions.1.choices.3.text: |
  Opus
questions.1.why: |
  Plan берёт модель сеанса, как и встроенный Explore. В старых статьях пишут, что Haiku.
questions.2.predict: |
  Есть ли Edit и Write у `Explore` из этого проекта?
questions.2.choices.1.text: |
  Да
questions.2.choices.2.text: |
  Нет, у Explore их не бывает
questions.2.why: |
  Файл заменяет встроенного агента целиком, и ограничения исчезают вместе с ним.
task: |
  Сохраните экономию, но верните ограничения встроенного агента. `disallowedTools` отнимает инструменты, а
  `omitClaudeMd` исключает файлы инструкций.
goals.1.goal: |
  `Explore` работает на Haiku.
goals.2.goal: |
  Он может читать, но не может править файлы и вызывать других агентов.
goals.3.goal: |
  Он начинает без `CLAUDE.md`.
goals.4.goal: |
  Другие агенты по-прежнему получают `CLAUDE.md`.
hints.1: |
  Перечислите разрешённое в `tools` или запрещённое в `disallowedTools`.
hints.2: |
  Добавьте `tools: Read, Grep, Glob` и `omitClaudeMd: true`.
recap: |
  Заглавная буква важна. Агент с именем `explore` существует рядом со встроенным и ничего не заменяет.
stumbles.1: |
  `omitClaudeMd: yes` считается ложью. Работает только `true`.
stumbles.2: |
  `CLAUDE_CODE_SUBAGENT_MODEL` кажется коротким путём, но встроенные Explore и Plan её игнорируют.
