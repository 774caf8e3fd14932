rename_built_in = er ist integriert
rename_not_editable = { $file } lässt sich von hier aus nicht bearbeiten
rename_no_name_field = er hat kein Feld `name` und heißt wie seine Datei
rename_unfit = der neue Name muss ein Wort aus höchstens { $most } Buchstaben, Ziffern, `-` und `_` sein
rename_taken = es gibt schon einen Agenten namens `{ $other }`
rename_lifts_denial = eine Regel verweigert `{ $old }`, und danach liefe eine andere Definition dieses Namens
rename_leaves_matcher =
    der Matcher `{ $matcher }` in { $file } würde nicht mehr auf ihn passen. Ändern Sie zuerst diesen Matcher
rename_leaves_rule =
    eine Regel oder ein Hook in { $file } nennt ihn, und diese Datei lässt sich von hier aus nicht bearbeiten
