releases_before = Vor { $release } galt: { CAPITAL($difference) }.
releases_crlf_not_repaired = die Reparatur bewirkte bei Zeilen mit CRLF am Ende nichts
releases_launched_without_tools = ein solcher Agent wurde gestartet, ohne Tools
releases_closed_values_quoted =
    die Reparatur setzte auch eine Liste `[…]` oder einen Wert in Anführungszeichen nochmals in solche, wenn ein
    Kommentar folgte
releases_crlf_skipped = eine Datei, die die Reparatur brauchte, wurde übersprungen, wenn ihre Zeilen mit CRLF endeten
releases_foreground = Agenten liefen im Vordergrund, sofern ein Aufruf nichts anderes verlangte
releases_bom_skipped = auch eine Datei mit UTF-8-Byte-Order-Mark am Anfang wurde übersprungen
releases_all_hooks_lost =
    ein fehlerhafter Hook eines beliebigen Ereignisses kostete alle Hooks seiner Datei, und eine Einstellungsdatei fiel
    ganz aus
