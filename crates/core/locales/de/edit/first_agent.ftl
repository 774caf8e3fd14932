first_agent_needs_name = geben Sie dem Agenten einen Namen
first_agent_needs_job = nennen Sie die Aufgabe des Agenten
first_agent_needs_occasion = geben Sie an, wann Claude den Agenten verwenden soll
first_agent_needs_model = wählen Sie eines der Modelle
first_agent_renamed = Ein anderer Agent heißt schon `{ $wanted }`, daher heißt dieser `{ $name }`.
