long_description_cost = diese Beschreibung verlängert jede Anfrage der Hauptkonversation um etwa { $tokens } Token
