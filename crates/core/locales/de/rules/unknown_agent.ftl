unknown_agent_summary = Eine Einstellung oder deny-Regel nennt einen Agenten, den es nicht gibt.
unknown_agent_explanation =
    Eine deny-Regel braucht den exakten Namen des Agenten, mit derselben Großschreibung. Bei einem Plugin-Agenten ist
    das der volle Name `plugin:name`. Bei jeder anderen Schreibweise kann Claude den Agenten weiter aufrufen. Nennt die
    Einstellung `agent` einen Agenten, den es nicht gibt, läuft die Sitzung als gewöhnliche.
unknown_agent_not_denied = diese Regel verweigert { $agent } nicht, weil Namen exakt stimmen müssen
unknown_agent_write = schreiben Sie { $rule }
unknown_agent_no_main_agent = die Sitzung läuft ohne Agenten, weil keiner namens { $name } geladen wird
