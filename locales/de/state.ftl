state_undid_other_tab = Änderungen aus einem anderen Tab rückgängig gemacht.
state_undone = Rückgängig gemacht: { $notice }
state_redone = Wiederholt: { $notice }
