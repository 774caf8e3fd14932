draft_unreadable = Dieser Workspace lässt sich nicht öffnen
draft_newer_format = ein neueres whichagent hat ihn gespeichert
draft_untitled = Unbenannt
draft_summary_more = { $names } und { $more } { $more ->
    [one] mehr
   *[other] weitere
}
