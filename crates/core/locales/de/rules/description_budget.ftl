description_budget_summary = Die Beschreibungen aller eigenen Agenten sind zusammen länger, als Claude Code empfiehlt.
description_budget_explanation =
    Die Beschreibungen aller Agenten werden mit jeder Anfrage der Hauptkonversation gesendet. Ergeben sie mehr als
    15.000 Token, bei etwa vier Zeichen je Token, warnt Claude Code beim Start. Kürzen Sie die längsten oder entfernen
    Sie Agenten, die Sie nicht nutzen.
description_budget_exceeded = alle Beschreibungen ergeben { $tokens } Token, und Claude Code warnt bei mehr als { $limit }
description_budget_help = dies ist mit { $tokens } Token die längste; verlagern Sie Details in die Prompts
