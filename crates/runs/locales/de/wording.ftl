amount_thousands = { $whole },{ $tenth }k
amount_millions = { $whole },{ $tenth } Mio.
duration_seconds = { $seconds },{ $tenth } s
duration_minutes = { $minutes } min { $seconds } s
duration_hours = { $hours } h { $minutes } min
counted = { $what } ({ $count })
basis_of_one_day = Aus { $sessions } { $sessions ->
    [one] Sitzung
   *[other] Sitzungen
} am { $day }.
basis_of_period = Aus { $sessions } { $sessions ->
    [one] Sitzung
   *[other] Sitzungen
} zwischen { $first } und { $last }.
basis_none = Keine Sitzung gefunden. Standardmäßig löscht Claude Code Transkripte nach 30 Tagen.
gaps_lines =
    Einige der { $lines } Zeilen wurden übergangen, daher können die Zahlen zu niedrig sein: { $broken } abgeschnitten
    oder beschädigt, { $unknown } von unbekannter Art.
gaps_runs = { $unnamed ->
    [one] { $unnamed } Transkript eines Subagenten fehlt, weil nichts sagt, welcher Agent es war.
   *[other] { $unnamed } Transkripte von Subagenten fehlen, weil nichts sagt, welche Agenten es waren.
}
row_runs = Läufe
row_callers = Aufrufer
row_models = Modelle
row_efforts = Aufwand
row_tools = Genutzte Tools
row_refused = Abgelehnte Tools
row_turns = Runden
row_time = Zeit
row_tokens = Token
row_context = Startkontext
value_runs = { $runs }, zuletzt am { $last }
value_no_tools = keine
value_sum = { $all } insgesamt, etwa { $each } je Lauf
value_tokens =
    { $input } Eingabe, { $output } Ausgabe, { $read } aus dem Cache gelesen, { $written } hineingeschrieben
value_context = { $tokens } Token (Median)
caller_main = { FORM() ->
    [dative] der Hauptkonversation
   *[other] die Hauptkonversation
}
caller_session = niemand, da die Sitzung als dieser Agent lief
caller_unknown = { FORM() ->
    [dative] einem unbekannten Aufrufer
    [accusative] einen unbekannten Aufrufer
   *[other] ein unbekannter Aufrufer
}
agreement = Bei { $agreed } von { $compared } { $compared ->
    [one] Lauf
   *[other] Läufen
} entsprachen Modell, Aufwand und Tools unserer Vorhersage.
difference_ran = Er lief { $runs ->
    [one] einmal
   *[other] { $runs }-mal
}, obwohl ihn laut unserer Vorhersage kein Aufruf erreichen kann.
difference_model = { $runs } { $runs ->
    [one] Lauf nutzte
   *[other] Läufe nutzten
} { $seen }; für die damalige Version sagen wir { $predicted } vorher.
difference_effort = { $runs } { $runs ->
    [one] Lauf hatte
   *[other] Läufe hatten
} den Aufwand { $seen }; wir sagen { $predicted } vorher.
difference_any_effort = { $runs } { $runs ->
    [one] Lauf hatte
   *[other] Läufe hatten
} den Aufwand { $seen }; laut unserer Vorhersage wird keiner gesendet.
difference_had_tool = { $runs } { $runs ->
    [one] Lauf nutzte
   *[other] Läufe nutzten
} { $tool }, obwohl es dem Agenten laut unserer Vorhersage fehlt.
difference_lacked_tool = In { $runs } { $runs ->
    [one] Lauf
   *[other] Läufen
} fehlte { $tool }, obwohl der Agent es laut unserer Vorhersage hat.
cause_call = Das hat der Aufruf gewählt.
cause_caller = Das folgt aus seinem Aufrufer und aus dessen damaligem Modell und Aufwand.
cause_other_project = Das war in einem anderen Projekt, das eigene Agenten und Einstellungen hat.
cause_other_definition = Damals gewann vermutlich eine andere Definition: die in { $file }.
cause_built_in = Damals gewann vermutlich eine andere Definition: die integrierte.
cause_changed = Die Datei { $file } hat sich seitdem geändert.
cause_no_definition =
    Jetzt wird keine Definition dieses Namens geladen. Sie wurde also entfernt, ist defekt oder kam aus einem Flag.
cause_other_release = Das haben wir nicht erwartet, aber Claude Code { $version } haben wir nicht aufgezeichnet.
cause_undated =
    Das haben wir nicht erwartet, außer die Dateien haben sich seitdem geändert oder die Sitzung hatte andere Flags oder
    Variablen.
cause_unexpected =
    Das haben wir nicht erwartet. Wenn die Sitzung keine anderen Flags, Variablen oder Einstellungen hatte, ist unsere
    Vorhersage falsch.
idle_no_sessions = Es gibt keine Sitzung, in der er hätte laufen können.
idle_calls_missed = Er wurde aufgerufen, aber kein Aufruf erreichte ihn.
idle_new =
    Seine Datei wurde nach diesen Sitzungen zuletzt geschrieben. Er ist also vielleicht zu neu, um gelaufen zu sein.
idle_description = Claude hat ihn nie gewählt, vielleicht wegen seiner Beschreibung. { $finding }
idle_not_chosen =
    Er ist aufrufbar, aber Claude hat ihn nie gewählt. Claude richtet sich nach der `description`. Sagen Sie dort, wann
    er zu verwenden ist.
missed_calls = { $calls } { $calls ->
    [one] Aufruf von { $agent } durch { FORM($caller, "accusative") } erreichte
   *[other] Aufrufe von { $agent } durch { FORM($caller, "accusative") } erreichten
} keinen Agenten.
missed_refused = Der Aufrufer erhielt einen Fehler, und die heutigen Dateien zeigen nicht, warum.
missed_no_transcript = Der Start im Hintergrund hinterließ kein Transkript, und die heutigen Dateien zeigen nicht, warum.
proposal_unused = In { $runs } { $runs ->
    [one] Lauf
   *[other] Läufen
} hat er { $tools } nie genutzt. Eine engere Zeile `tools` ist eine unsichere Korrektur, weil eine spätere Aufgabe mehr brauchen kann.
proposal_more_tools = { $count } { $count ->
    [one] weiteres Tool
   *[other] weitere Tools
}
proposal_other_projects = Er dient auch anderen Projekten, deren Läufe hier nicht zählen.
basis_only_earlier = Keine Sitzung ist so neu. `--since` lässt { $sessions ->
    [one] { $sessions } frühere Sitzung
   *[other] { $sessions } frühere Sitzungen
} aus.
cause_does_not_load = Seine Datei { $file } wird jetzt nicht geladen. { $why }
idle_ran_earlier = Er lief zuletzt am { $day }, was `--since` auslässt.
