bridge_storage_full = хранилище браузера заполнено
bridge_storage_superseded = хранилище браузера занято более новой версией whichagent
bridge_storage_denied = браузер не даёт этой странице доступа к хранилищу
