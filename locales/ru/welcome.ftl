welcome_label = Добро пожаловать
welcome_lead = Узнайте, что Claude Code на самом деле делает с вашими субагентами.
welcome_lead_rest = Их ошибки, модель и инструменты, и какой файл побеждает.
welcome_bring = Добавить своих агентов
welcome_first_agent = Мой первый агент
welcome_hide = Скрыть это введение
