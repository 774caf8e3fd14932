overwrite_read_only = он доступен только для чтения
overwrite_changed = он изменился после того, как был прочитан
