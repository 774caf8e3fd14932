site_refused = сервер ответил { $status }
site_offline = офлайн-файл не может читать другие файлы
site_cross_origin = он находится на другом сайте
site_unreachable = его не удалось загрузить
