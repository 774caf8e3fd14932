agent_foreground_on_request = Er läuft im Vordergrund, wenn ein Aufruf das verlangt.
agent_foreground_always = Er läuft immer im Vordergrund. Grund: { $origin }.
agent_foreground_needs_variable = Im Terminal kann ein Aufruf den Vordergrund nur mit `{ $variable }=0` verlangen.
agent_foreground_never = Kein Aufruf kann ihn in den Vordergrund holen. Grund: { $origin }.
