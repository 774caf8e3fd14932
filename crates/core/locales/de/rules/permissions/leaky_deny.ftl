leaky_deny_summary =
    Ein Befehl aus einer deny- oder ask-Regel läuft in einer anderen üblichen Schreibweise ohne Nachfrage.
leaky_deny_explanation =
    Eine Regel passt auf den Text eines Befehls, nicht auf seine Wirkung. `Bash(git push *)` passt nicht auf
    `git -C . push`, und `Bash(rm -rf *)` nicht auf `rm -fr build`. Das zählt, sobald eine allow-Regel oder der Modus
    die andere Schreibweise laufen lässt.

    Verlässlich ist, nur die nötigen Befehle zu erlauben, sodass bei jeder anderen Schreibweise nachgefragt wird.
leaky_deny_by_rule = { $limit } passt nicht auf { $command }, und { $rule } lässt das ohne Nachfrage laufen
leaky_deny_by_mode = { $limit } passt nicht auf { $command }, und der Berechtigungsmodus lässt das ohne Nachfrage laufen
leaky_deny_replace_rule = ersetzen Sie { $rule } durch Regeln für die nötigen Befehle
leaky_deny_change_mode = verwenden Sie einen Modus, der nachfragt, oder einen `PreToolUse`-Hook
leaky_deny_allowed_here = dies erlaubt es
