assumption_auto_mode =
    Starts im Modus `auto` ließen sich nicht aufzeichnen. Wir nehmen an, dass sie wie in den anderen Modi ablaufen und
    dass `auto` Vorrang vor `permissionMode` hat, wie es im Handbuch steht.
assumption_provider =
    Diese Sitzung verwendet { $provider }, was nicht aufgezeichnet wurde. Wir zeigen Modelle, Aufwand und Tools der
    Anthropic-API. Bei dem Anbieter haben IDs eine andere Form, ein Alias kann für ein älteres Modell stehen, und manche
    Tools fehlen.
assumption_windows =
    Windows wurde nicht aufgezeichnet. Wir nehmen an, dass Git Bash installiert ist und die Sitzung daher Bash und
    PowerShell hat, wie es im Handbuch steht.
assumption_unknown_model = `{ $model }` steht nicht in unserer Modelltabelle. Ob die API es akzeptiert, wird nicht geprüft.
assumption_possibly_new_model =
    `{ $model }` steht nicht in unserer Modelltabelle. Es kann in dieser Version von Claude Code neu sein.
assumption_unchecked_tools = Nicht geprüft, da die Tools des Servers nicht angegeben wurden: { $tools }.
assumption_unchanged = { $count ->
    [one] { $names } ist nicht modelliert und kann Folgendes ändern: { $answer }. Wir antworten, als wäre es nicht da.
   *[other] { $names } sind nicht modelliert und können Folgendes ändern: { $answer }. Wir antworten, als wären sie nicht da.
}
assumption_brief_auto_mode = der Modus `auto` startet Agenten wie im Handbuch beschrieben
assumption_brief_provider = { $provider } hat die Modelle und Tools der Anthropic-API
assumption_brief_windows = Git Bash ist installiert
assumption_brief_model = die API akzeptiert `{ $model }`
assumption_brief_tools = ein Server stellt { $tools } bereit
assumption_brief_unchanged = { $names } { $count ->
    [one] ändert
   *[other] ändern
} nichts
