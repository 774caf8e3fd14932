zip_not_a_zip = das ist keine ZIP-Datei, oder ihr Ende fehlt
zip_encrypted = die Datei ist verschlüsselt
zip_symbolic_link = das ist ein symbolischer Link
zip_other_method = die Datei ist nicht mit Deflate, sondern anders komprimiert
zip_damaged = die Datei ist im ZIP beschädigt
