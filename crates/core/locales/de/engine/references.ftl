reference_kind_mention = Erwähnung mit `@agent-`
reference_kind_prose = Name im Text
reference_kind_skill_agent = Feld `agent`
reference_kind_hook = `{ $event }`-Hook
referrer_command = { FORM() ->
    [dative] dem Befehl `/{ $name }`
    [accusative] den Befehl `/{ $name }`
   *[other] der Befehl `/{ $name }`
}
referrer_skill = { FORM() ->
    [dative] dem Skill `{ $name }`
    [accusative] den Skill `{ $name }`
   *[other] der Skill `{ $name }`
}
referrer_instructions = { FORM() ->
    [dative] dem Anweisungstext in `{ $file }`
    [accusative] den Anweisungstext in `{ $file }`
   *[other] der Anweisungstext in `{ $file }`
}
referrer_hooks = { FORM() ->
    [dative] der Hook-Konfiguration in `{ $file }`
   *[other] die Hook-Konfiguration in `{ $file }`
}
referrer_agent = { FORM() ->
    [dative] dem Agenten `{ $name }`
    [accusative] den Agenten `{ $name }`
   *[other] der Agent `{ $name }`
}
