effective_runs_session = Die Sitzung läuft als dieser Agent, daher sind dies die Werte der Hauptkonversation.
effective_as_subagent = Was er beim Aufruf als Subagent erhält
effective_at_default = Werte, die hier nicht gesetzt sind
effective_flow = Wie er zu seinen Tools kommt
effective_does_not_load = Claude Code lädt diese Datei nicht, daher ist nichts darin wirksam.
effective_if_loaded = Was er erhielte, wenn er geladen würde
effective_file = Datei
effective_winner = gewinnt ({ $scope })
effective_loser = verdeckt ({ $scope })
effective_by_inherit = Dort steht `inherit`, also ist dies das Modell der Sitzung. Quelle: { $origin }.
effective_as_teammate = Was er als Teammate erhält
effective_teammate_note =
    Agent-Teams sind an, daher startet ihn ein Aufruf mit `name` als Teammate. Dann weichen diese Werte ab.
