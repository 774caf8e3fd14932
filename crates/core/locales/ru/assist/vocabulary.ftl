vocabulary_key_prompt = Обязательно. Собственные инструкции агента.
vocabulary_key_cache_ttl = Как долго его промпт хранится в кэше.
vocabulary_key_matcher = Для каких инструментов срабатывают хуки, например `Edit|Write`. Если не указано — для всех.
vocabulary_key_hooks = Список обработчиков, у каждого из которых есть `type`.
vocabulary_only_documented = По данным руководства; на практике мы этого не проверяли.
vocabulary_paragraphs =
    { $above }

    { $below }
vocabulary_handler_needs = Требует { $keys }.
vocabulary_one_of = Одно из значений: { $choices }.
vocabulary_model_id = Именно эта версия, даже когда `{ $alias }` перейдёт на новую.
vocabulary_foreground_tool = Недоступен в фоне.
vocabulary_server_tools = Все инструменты MCP-сервера `{ $server }`.
vocabulary_server_tool = Инструмент MCP-сервера `{ $server }`.
vocabulary_bundled_skill = Навык из поставки Claude Code.
vocabulary_skill = Навык из `{ $file }`.
vocabulary_handler_type = Вид обработчика.
vocabulary_server = MCP-сервер этого сеанса. Агент получает его инструменты независимо от `tools`.
vocabulary_ignored_field = Здесь поле не действует: { $why }.
vocabulary_alias_since = По умолчанию — `{ $id }`. Обозначает эту модель начиная с { $first }.
vocabulary_alias = По умолчанию — `{ $id }`.
vocabulary_skill_withheld = Не предзагружается, так как { $why }.
vocabulary_handler_key = Обязательно при `type: { $kind }`.
vocabulary_shortened = { $start }…
vocabulary_config_claude_code = Версия Claude Code, для которой выполняется проверка.
vocabulary_config_args = Флаги, с которыми команда запускает Claude Code.
vocabulary_config_own_fields =
    Ключи, которые ваши собственные программы читают из frontmatter агента. Ни одно правило о них не сообщает.
vocabulary_config_ignore = Правило, которое нужно подавить.
vocabulary_config_expect = Что должно оставаться верным; для `whichagent test`.
vocabulary_ignore_rule = Идентификатор правила, которое нужно подавить.
vocabulary_ignore_paths = Где его подавить; пути отсчитываются от папки этого файла. По умолчанию — везде.
vocabulary_for_the_reader = Пояснение для читателя.
vocabulary_expect_agent = Проверяемый агент или список имён и шаблонов. Если не указано — сеанс.
vocabulary_expect_call = Проверяемый вызов.
vocabulary_expect_release = Версия Claude Code, на которой это проверяется.
vocabulary_expect_expect = Факты, каждый из которых должен быть верен.
vocabulary_setting_hooks = Хуки, которые срабатывают при каждом событии, например `PreToolUse`.
