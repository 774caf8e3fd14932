disk_not_a_file = это не обычный файл
disk_too_large = превышен лимит в { $mebibytes } МиБ
