state_undid_other_tab = Правки из другой вкладки отменены.
state_undone = Отменено: { $notice }
state_redone = Повторено: { $notice }
