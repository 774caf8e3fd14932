child_has_more_tools_summary = Ein Agent, der nicht schreiben kann, kann einen starten, der es kann.
child_has_more_tools_explanation =
    Ein Subagent erbt die Tool-Beschränkungen des Agenten nicht, der ihn gestartet hat. Ein Agent, der nur Read und
    Agent hat, kann also `general-purpose` Dateien für sich schreiben lassen. Das ist eine Warnung, wenn der Agent sich
    als nur lesend bezeichnet, und sonst ein Hinweis.
child_has_more_tools_can_write = dieser Agent kann nicht schreiben, aber { $child } starten, der es kann
child_has_more_tools_help = wenn dieser Agent nie Dateien ändern darf, entziehen Sie ihm das Tool Agent
