state_undid_other_tab = Undid the edits from another tab.
# $notice is the sentence that announced the change.
state_undone = Undone: { $notice }
state_redone = Redone: { $notice }
