// Starts `whichagent lsp`. The server decides which files are Claude Code's, and follows the disk by itself.

import { commands, type ExtensionContext, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

/** By path, since VS Code gives agents and skills languages of their own, and TOML none. */
const PATTERNS = ["**/*.{md,json}", "**/whichagent.toml", "**/.claude/agents/**"];

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const restart = () => deactivate().then(() => start(context));
  context.subscriptions.push(
    commands.registerCommand("whichagent.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("whichagent.path") && restart()),
  );
  await start(context);
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.dispose();
}

async function start(context: ExtensionContext): Promise<void> {
  const carried = context.asAbsolutePath(`server/whichagent${process.platform === "win32" ? ".exe" : ""}`);
  const command = workspace.getConfiguration("whichagent").get<string>("path") || carried;
  const documentSelector = PATTERNS.map((pattern) => ({ scheme: "file", pattern }));
  client = new LanguageClient("whichagent", "whichagent", { command, args: ["lsp"] }, { documentSelector });
  await client.start();
}
