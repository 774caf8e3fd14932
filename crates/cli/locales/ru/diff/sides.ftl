sides_unknown_base =
    `{ $base }` — не ревизия, не папка, не экспорт и не ссылка; в неполном клоне сначала получите ревизию через fetch
sides_unknown_base_without_git = `{ $base }` — не папка, не экспорт и не ссылка, а здесь нет репозитория git
sides_outside_root = `{ $path }` лежит вне `{ $root }`
sides_missing = файла или папки `{ $path }` нет ни на одной из сторон
