translation_no_such_text =
    einen solchen Text gibt es nicht zu übersetzen; nennen Sie einen mit seinen Schlüsseln und Nummern, etwa `title`
    oder `goals.1.goal`
