predict_cannot_read = не удаётся прочитать `{ $file }`: { $error }
predict_utf16 = он в UTF-16; сохраните его в UTF-8
predict_empty_input = Входные данные пусты, поэтому прогнозировать нечего.
predict_code_fence = { $error }; уберите ограждение блока кода
predict_comments = { $error }; в JSON нет комментариев
predict_array = { $error }; пишите по одному рабочему пространству на строку, без общего массива
predict_lone_cr = { $error }; его строки оканчиваются одним CR
