wire_no_length = The message has no usable `Content-Length` header.
wire_not_json = The message is not valid JSON: { $error }.
wire_no_method = The message has no `method`.
wire_bad_params = The parameters do not fit the method: { $error }.
