node_too_deep = das Limit von { $limit } Verschachtelungsebenen ist überschritten
node_kind_empty = leer
node_kind_boolean = ein Wahrheitswert
node_kind_text = Text
node_kind_map = eine Map
node_kind_number = eine Zahl
node_kind_list = eine Liste
