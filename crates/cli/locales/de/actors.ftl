actors_main_conversation = { FORM() ->
    [dative] der Hauptkonversation
   *[other] die Hauptkonversation
}
actors_main_conversation_as = die Hauptkonversation (als `{ $agent }`)
actors_agents = { FORM() ->
    [accusative] { $count } { $count ->
        [one] Agenten
       *[other] Agenten
    }
   *[other] { $count } { $count ->
        [one] Agent
       *[other] Agenten
    }
}
actors_built_in = { FORM() ->
    [accusative] { $count } { $count ->
        [one] integrierten Agenten
       *[other] integrierte Agenten
    }
   *[other] { $count } { $count ->
        [one] integrierter Agent
       *[other] integrierte Agenten
    }
}
actors_more = { $count } { $count ->
    [one] mehr
   *[other] weitere
}
