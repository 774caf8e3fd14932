title: |
  Какое определение побеждает
questions.1.choices.2.text: |
  Командный, из проекта
