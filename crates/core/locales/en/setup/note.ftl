setup_note_no_such_folder = `{ $flag } { $typed }` names no folder, so it adds nothing.
setup_note_passed_over = `{ $file }` is not checked, because it is not an agent, a settings file or a manifest.
setup_note_other_managed_settings = Your organization's settings in `{ $file }` are not checked. Where they apply,
    Claude Code uses them in place of the managed settings file.
setup_note_managed_registry = The Windows registry is not checked. We assume that it holds no managed settings, which
    would take the place of the managed settings file.
setup_note_agents_elsewhere = `{ $folder }` holds agent files, but Claude Code does not read agents from there.
    `whichagent check { $folder }` checks them.
setup_note_agents_left_out = Files in `{ $folder }` look like agents, but Claude Code loads none from there, so they are
    not checked. Give that folder alone to check them.
setup_note_plugin_here = `{ $folder }` is a plugin or a marketplace that this session does not load.
    `whichagent check { $folder }` checks it.
setup_note_names_in_code_page = Some names in this zip are not UTF-8, and it does not say which code page they are in,
    so they are spelt as in `{ $file }`. For the real names, unpack it where it was made and open the folder.
setup_note_trust_assumed = Claude Code has not yet asked whether you trust this folder. We assume that you will say yes.
setup_note_trusted_only_above = You have trusted only a folder above this one, which does not count for its agents'
    hooks and servers, or its allow rules. We assume that it stays so.

## The assumptions among those as short clauses, which follow "Assumed:".

setup_note_brief_trust_assumed = you will trust this folder
setup_note_brief_trusted_only_above = this folder stays untrusted
setup_note_brief_managed_registry = the registry holds no managed settings
