playground_files = Files
playground_editor = Editor
playground_result = Result
playground_overview = Overview
playground_pane = Pane
playground_no_files = There are no files.
playground_new_agent = Write a new agent
playground_copy_refused = The browser did not allow copying. Select the text and copy it by hand.
