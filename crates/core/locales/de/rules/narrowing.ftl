narrowing_title = Diese Zeile `tools` schreiben
