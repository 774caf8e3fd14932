title: |
  Welche Definition gewinnt
questions.1.choices.2.text: |
  Der des Teams, aus dem Projekt
