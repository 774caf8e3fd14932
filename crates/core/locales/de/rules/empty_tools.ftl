empty_tools_summary = `tools` ist vorhanden, nennt aber nichts, daher hat der Agent keine Tools.
empty_tools_explanation =
    Ist `tools` leer, `[]`, eine Map oder ein Wahrheitswert, bedeutet das keine Tools und nicht alle. Der Agent kann
    dann nur aus seinem Prompt antworten. Lassen Sie das Feld weg, um alle Tools zu gewähren.
empty_tools_blank = `tools` ist leer und gewährt daher gar kein Tool
empty_tools_wrong_kind = `tools` ist { $kind } und gewährt daher gar kein Tool
empty_tools_help = führen Sie die Tools mit Kommas auf oder lassen Sie das Feld weg, um ihm alle zu geben
