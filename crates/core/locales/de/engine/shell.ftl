shell_too_long = der Befehl überschreitet das Limit von { $limit } KiB
shell_too_complex = der Befehl ist für whichagent zu komplex
shell_open_quote = ein Anführungszeichen wird nicht geschlossen
shell_open_heredoc = einem Heredoc fehlt die Schlusszeile
shell_syntax = der Befehl ist keine gültige Shell-Syntax
