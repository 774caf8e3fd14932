releases_about =
    Die Version von Claude Code, für die diese Vorhersagen gelten. whichagent stammt nicht von Anthropic.
releases_picker = Version von Claude Code
releases_latest = Neueste ({ $release })
releases_unknown = { $release } (unbekannt)
releases_pinned = Dieser Workspace ist auf Claude Code { $release } festgelegt. Die neueste Version ist { $latest }.
releases_see_latest = Mit der neuesten ansehen
releases_compare = Versionen vergleichen
releases_from = Von Version
releases_to = Zu Version
releases_current = auf der Seite gezeigt
releases_switch_to = Zu { $release } wechseln
releases_no_difference = Für diesen Workspace unterscheiden sich { $before } und { $after } in nichts, was wir modellieren.
releases_show_more = Mehr zeigen (noch { $count })
releases_main_conversation = Die Hauptkonversation
releases_definition = Definition
releases_no_such_agent = Einen solchen Agenten gibt es nicht.
releases_change = { $is_built_in ->
    [true] (integriert) { $change }
   *[false] { $change }
}
releases_by_default = Standard
releases_from_origin = Quelle: { $origin }
releases_tools = Tools, die der anderen fehlen
releases_tools_missing = fehlt in { $release }: { $cause }
releases_no_tools = keine
releases_timeline = Zeitleiste
releases_widens_access = erweitert Zugriff
releases_timeline_working = Versionen werden durchlaufen…
releases_timeline_agent = Verfolgen
releases_timeline_every_agent = Alle Agenten
releases_timeline_found_for_agent = { $count ->
    [0] Für diesen Agenten ändert sich ab { $oldest } nichts.
    [one] Für diesen Agenten ändert sich seit { $oldest } in { $count } Version etwas.
   *[other] Für diesen Agenten ändert sich seit { $oldest } in { $count } Versionen etwas.
}
releases_timeline_found = { $count ->
    [0] Für diesen Workspace ändert sich ab { $oldest } nichts.
    [one] Für diesen Workspace ändert sich seit { $oldest } in { $count } Version etwas.
   *[other] Für diesen Workspace ändert sich seit { $oldest } in { $count } Versionen etwas.
}
