-- What a person does in Neovim. The test that runs this looks at the files that it saves.

---@param what string
---@param holds fun(): boolean
local function wait_for(what, holds)
  assert(vim.wait(60000, holds, 10), "never happened: " .. what)
end

---@return boolean
local function has_typo()
  return vim.iter(vim.diagnostic.get(0)):any(function(found)
    return found.code == "unknown-field" and found.lnum == 3
  end)
end

vim.cmd.edit(".claude/agents/a.md")
wait_for("the finding", has_typo)

vim.api.nvim_win_set_cursor(0, { 4, 0 })
vim.lsp.buf.code_action({ apply = true })
wait_for("the fix", function()
  return not has_typo()
end)
wait_for("the hint about its tools", function()
  return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):any(function(hint)
    return hint.inlay_hint.label[1].value == "1 tool: Read"
  end)
end)

vim.api.nvim_win_set_cursor(0, { 2, 7 })
vim.lsp.buf.rename("critic")
wait_for("the rename", function()
  return vim.fn.getline(2) == "name: critic"
end)
vim.cmd.wall()

vim.cmd.edit(".claude/settings.json")
wait_for("the server in the settings", function()
  return #vim.lsp.get_clients({ bufnr = 0 }) == 1
end)
vim.fn.search("critic")
vim.lsp.buf.definition()
wait_for("the jump to the definition", function()
  return vim.fn.expand("%:t") == "a.md" and vim.fn.line(".") == 2
end)
