wire_no_length = Die Nachricht hat keinen brauchbaren Header `Content-Length`.
wire_not_json = Die Nachricht ist kein gültiges JSON: { $error }.
wire_no_method = Der Nachricht fehlt `method`.
wire_bad_params = Die Parameter passen nicht zur Methode: { $error }.
