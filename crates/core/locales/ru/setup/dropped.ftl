dropped_zip_too_large = превышен лимит в { $mebibytes } МиБ; распакуйте архив и перетащите папку
