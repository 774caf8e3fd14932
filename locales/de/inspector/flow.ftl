flow_possible = Was diese Art Sitzung haben kann
flow_of_session = Die Tools der Sitzung
flow_in_background = Die des Agenten im Hintergrund
flow_in_foreground = Die des Agenten im Vordergrund
flow_where = Wo er läuft
flow_background = Hintergrund
flow_foreground = Vordergrund
flow_refused = Von dem, was `tools` nennt, bleibt nichts übrig, daher wird der Start abgelehnt.
