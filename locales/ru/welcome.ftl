welcome_label = Добро пожаловать
welcome_lead = Узнайте, что Claude Code на самом деле делает с вашими субагентами.
welcome_lead_rest = Ошибки, модель, инструменты, какой файл побеждает.
welcome_bring = Добавить своих
welcome_first_agent = Мой первый агент
welcome_hide = Скрыть это введение
