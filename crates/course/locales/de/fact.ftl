fact_launches = startet
fact_scope = { $is_so ->
    [true] stammt aus dem Bereich { $name }
   *[false] hat keinen Bereich
}
fact_tied = { $is_so ->
    [true] liegt mit einer anderen Datei gleichauf
   *[false] liegt mit keiner Datei gleichauf
}
fact_model = läuft mit { $name }
fact_effort = { $is_so ->
    [true] hat den Aufwand { $name }
   *[false] hat keine Aufwandsstufe
}
fact_permission_mode = ist im Modus { $name }
fact_background = läuft im { $is_so ->
    [true] Hintergrund
   *[false] Vordergrund
}
fact_worktree = läuft in { $is_so ->
    [true] einem
   *[false] keinem
} Worktree
fact_max_turns = { $is_so ->
    [true] stoppt nach { $count } Runden
   *[false] hat kein Rundenlimit
}
fact_tools = { $is_so ->
    [true] hat { $names }
   *[false] hat keinen Zugriff auf { $names }
}
fact_hooks = hat { $is_so ->
    [true] einen
   *[false] keinen
} Hook für { $names }
fact_history = { $is_so ->
    [true] hat den Verlauf der Konversation
   *[false] startet ohne den Verlauf der Konversation
}
fact_instructions = { $is_so ->
    [true] erhält { $names }
   *[false] erhält { $names } nicht
}
fact_git_status = { $is_so ->
    [true] erhält den Git-Status
   *[false] erhält den Git-Status nicht
}
fact_skills = startet { $is_so ->
    [true] mit dem
   *[false] ohne den
} Skill { $names }
fact_memory = hat { $is_so ->
    [true] ein
   *[false] kein
} Memory
fact_description_tokens = { $is_so ->
    [true] hat eine Beschreibung von { $count } Token
   *[false] hat keine Beschreibung
}
fact_prompt_length = { $is_so ->
    [true] hat einen Prompt von { $count } Zeichen
   *[false] hat keinen eigenen Prompt
}
fact_prompt_words = { $is_so ->
    [true] hat { $names } im Prompt
   *[false] hat { $names } nicht im Prompt
}
fact_problems = { $is_so ->
    [true] hat das Problem { $names }
   *[false] hat das Problem { $names } nicht
}
fact_named_in = { $is_so ->
    [true] wird in { $names } genannt
   *[false] wird in { $names } nicht genannt
}
fact_starts = { $is_so ->
    [true] startet
   *[false] startet nicht
}
fact_terminal = { $is_so ->
    [true] läuft im Terminal
   *[false] läuft mit `-p`
}
fact_agents = { $is_so ->
    [true] bekommt { $names } angeboten
   *[false] bekommt { $names } nicht angeboten
}
fact_tokens_spent = verbraucht { $count } Token für Beschreibungen
fact_errors = hat Fehler: { $count }
fact_warnings = hat Warnungen: { $count }
