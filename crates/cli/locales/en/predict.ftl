predict_cannot_read = cannot read `{ $file }`: { $error }
predict_utf16 = it is UTF-16; save it as UTF-8
predict_empty_input = The input is empty, so there is nothing to predict.
predict_code_fence = { $error }; remove the code fence
predict_comments = { $error }; JSON has no comments
predict_array = { $error }; write one workspace a line, with no array around them
predict_lone_cr = { $error }; its lines end in CR alone
