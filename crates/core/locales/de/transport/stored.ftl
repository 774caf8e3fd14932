stored_record_damaged = der Vermerk über die Herkunft einer Datei ist beschädigt
