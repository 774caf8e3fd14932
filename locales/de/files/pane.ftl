files_new_agent = Neuer Agent in „{ $scope }“
files_title = Dateien
files_filter = Dateien filtern
files_filter_placeholder = Name, „Fehler“ oder „Warnung“
files_menu_paste = Agenten oder Befehl einfügen…
files_menu_open_files = Dateien oder ZIP öffnen…
files_menu_open_folder = Ordner öffnen…
files_first_agent = Mein erster Agent…
files_start_empty = Leer beginnen
files_add = Neu
files_overview = Übersicht
files_session = Sitzung
files_session_kind = { $is_terminal ->
    [true] Terminal
   *[false] claude -p
}, Modus { $mode }
files_menu_open_folder_detail = Ein Repository, ein Ordner `.claude`, ein Plugin oder eine Sammlung
files_first_agent_detail = Ein paar Fragen beantworten und eine Datei erhalten
files_none_match = Keine Datei passt.
files_tree = Dateien nach Bereich
files_filter_error = fehler
files_filter_errors = fehler
files_filter_warning = warnung
files_filter_warnings = warnungen
files_filter_hint = hinweis
files_filter_hints = hinweise
