saving_changed_on_disk = `{ $file }` изменился на диске. Откройте папку снова, чтобы выбрать одну из двух версий
saving_unwritable = браузер не смог его записать: { $cause }
saving_unreadable = браузер не смог его прочитать: { $cause }
saving_outside = он находится вне папки { $folder }
