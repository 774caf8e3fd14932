broken_skill_agent_summary = Ein Skill mit `context: fork` nennt einen Agenten, den es nicht gibt.
broken_skill_agent_explanation =
    Der Skill läuft trotzdem, aber als `general-purpose`, der alle Tools hat. Ein Skill, der für einen nur lesenden
    Agenten gedacht war, kann also schreiben und Befehle ausführen. Nur wenn der Skill eines Plugins einen fehlenden
    Agenten des eigenen Plugins als `plugin:name` nennt, führt Claude Code ihn nicht aus.

    Der Name muss exakt stimmen, auch in der Großschreibung, und ein Plugin-Agent braucht seinen vollen Namen.
