controls_close_dialog = Schließen
controls_toast_details = Details
controls_toast_undo = Rückgängig
controls_toast_dismiss = Ausblenden
controls_show_whole_diff = Rest dieser Änderung zeigen
controls_hide_secrets = Secrets verbergen
controls_show_secrets = Secrets zeigen
