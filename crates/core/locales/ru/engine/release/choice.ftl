release_choice_nearest = Версия Claude Code { $version } нам не известна. Ответы даны для ближайшей — { $release }.
release_choice_newer =
    Claude Code { $version } новее всех известных нам версий. Ответы даны для { $release }, поэтому незнакомые нам
    модель, инструмент или поле могут оказаться новыми.
release_choice_unreadable =
    `{ $asked }` — не версия Claude Code: версия состоит из трёх чисел. Ответы даны для { $release }.
