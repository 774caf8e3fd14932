hooks_turned_off_summary = Eine Einstellung oder ein Flag schaltet die Hooks einer Agentendatei ab.
hooks_turned_off_explanation =
    `disableAllHooks`, `--bare` und `--safe-mode` schalten auch die Hooks von Agenten ab, und verwaltete Einstellungen
    können allein die Hooks eines Administrators zulassen. Der Agent läuft trotzdem. Sollte einer seiner Hooks ein Tool
    blockieren, blockiert es jetzt nichts mehr.
hooks_turned_off_because = diese Hooks laufen nicht, denn { $reason }
hooks_turned_off_cause_label = die Ursache
hooks_turned_off_help = um ein Tool ohne Hook zu blockieren, verwenden Sie `disallowedTools` oder eine deny-Regel
