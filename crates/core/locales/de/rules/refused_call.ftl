refused_call_summary = Claude Code lehnt einen der Aufrufe ab, die dieser Workspace ausprobiert.
refused_call_explanation =
    Claude Code sucht zuerst einen Agenten mit genau dem Namen aus dem Aufruf. Dann versucht es das erneut, ohne auf
    Großschreibung, Leerzeichen, `-` und `_` zu achten. Findet es so keinen oder mehrere, wird der Aufruf abgelehnt. Ein
    Plugin-Agent muss mit seinem vollen Namen aufgerufen werden, `plugin:name`. Ein Aufruf wird auch abgelehnt, wenn dem
    Aufrufer das Tool Agent fehlt oder eine deny-Regel greift.
refused_call_refused = der Aufruf von { $name } wird abgelehnt, denn { $refusal }
refused_call_cause = die Ursache
