title: |
  Какая модель работает на самом деле
text: |
  Модель субагента могут задать четыре источника. Побеждает первый, в котором она указана:

  1. **вызов**, когда Claude делегирует;
  2. **поле** `model` агента;
  3. **переменная** `CLAUDE_CODE_SUBAGENT_MODEL`;
  4. модель самого **вызывающего**.

  Этот сеанс работает на Opus, а `settings.json` задаёт переменной значение `haiku`. Прочитайте обоих агентов.
questions.1.predict: |
  У `architect` нет поля `model`. На чём он работает?
questions.1.choices.1.text: |
  Opus
questions.1.choices.2.text: |
  Haiku
questions.1.why: |
  Модель не указана ни в вызове, ни в поле, поэтому её задаёт переменная.
questions.2.predict: |
  У `summariser` указано `model: inherit`. На чём он работает?
questions.2.choices.1.text: |
  Opus
questions.2.choices.2.text: |
  Haiku
questions.2.why: |
  `inherit` — не то же самое, что отсутствие поля. Это значение обходит переменную и берёт модель вызывающего.
questions.3.predict: |
  Claude вызывает `summariser` и просит Sonnet. На чём он работает теперь?
questions.3.choices.1.text: |
  Opus
questions.3.choices.2.text: |
  Sonnet
questions.3.choices.3.text: |
  Haiku
questions.3.why: |
  Вызов важнее поля. Это одна из причин, по которым агент может обходиться дороже, чем сказано в его файле.
task: |
  Сложной работе досталась маленькая модель, а простой — большая. Сделайте наоборот. Откуда берётся `model`, видно на
  вкладке **Итог**.
goals.1.goal: |
  `architect` работает на Opus.
goals.2.goal: |
  `summariser` работает на Haiku.
goals.3.goal: |
  Встроенный `general-purpose` остаётся на Haiku.
goals.4.goal: |
  Диалог остаётся на Opus.
hints.1: |
  Не трогайте `settings.json`. Поле важнее переменной.
hints.2: |
  Добавьте агенту `architect` строку `model: opus`. У `summariser` удалите строку `model` или напишите `haiku`.
recap: |
  Чтобы отменить и вызовы, и поля, добавьте `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`. И следите за написанием: незнакомое
  имя модели, например `sonet` или `default`, Claude Code отправляет в API как есть.
stumbles.1: |
  Удаляют переменную. Это исправляет `architect`, но переводит на Opus всех остальных агентов.
stumbles.2: |
  Многие думают, что переменная важнее поля. Это так только при `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`.
