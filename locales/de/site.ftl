site_refused = der Server antwortete mit { $status }
site_offline = die Offline-Datei kann keine anderen Dateien lesen
site_cross_origin = sie liegt auf einer anderen Website
site_unreachable = sie ließ sich nicht abrufen
