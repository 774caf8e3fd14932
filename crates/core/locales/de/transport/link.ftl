link_too_long = manche Browser öffnen keinen Link über { $mebibytes } MiB
link_refused = der Link ließe sich nicht öffnen, denn { $cause }
link_cut_off = dieser Link ist abgeschnitten: Sein Ende fehlt, wie es langen Links im Chat passiert
link_garbled = dieser Link ist beschädigt: Einige Zeichen wurden verändert oder gingen verloren
link_too_large = dieser Link ist zu groß: { $cause }
link_newer_format = dieser Link hat die Formatversion { $version } und braucht ein neueres whichagent
link_invalid = dieser Link kam vollständig an, aber { $cause }
