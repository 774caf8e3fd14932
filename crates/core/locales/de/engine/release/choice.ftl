release_choice_nearest =
    Claude Code { $version } kennen wir nicht. Diese Antworten gelten für die nächstgelegene Version, { $release }.
release_choice_newer =
    Claude Code { $version } ist neuer als jede Version, die wir kennen. Diese Antworten gelten für { $release }. Ein
    Modell, Tool oder Feld, das wir nicht kennen, kann also neu sein.
release_choice_unreadable =
    `{ $asked }` ist keine Version von Claude Code, denn die besteht aus drei Zahlen. Diese Antworten gelten für
    { $release }.
