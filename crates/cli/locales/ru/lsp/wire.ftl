wire_no_length = У сообщения нет пригодного заголовка `Content-Length`.
wire_not_json = Сообщение — некорректный JSON: { $error }.
wire_no_method = В сообщении нет `method`.
wire_bad_params = Параметры не подходят к методу: { $error }.
