// Transcripts of our own writing, in the shape and with the keys that Claude Code gives them.
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const CODE = '    const total = items.reduce((sum, item) => sum + price(item, "EUR"), 0); // in cents\n';
const ID = "00000000-0000-4000-8000-000000000000";

export type Shape = {
  /** The size of a tool's result in bytes, on average. */
  result: number;
  /** The size of a file in bytes, at least. */
  file: number;
};

function code(bytes: number): string {
  return CODE.repeat(bytes / CODE.length + 1).slice(0, bytes);
}

/** A reply on two lines, and the result of the tool that it uses. */
function turn(cwd: string, number: number, result: number): string {
  const start = { parentUuid: ID, isSidechain: true, agentId: "a0123456789abcdef" };
  const timestamp = new Date(Date.UTC(2026, 2, 1) + number * 1000).toISOString();
  const end = { uuid: ID, timestamp, userType: "external", entrypoint: "cli", cwd, sessionId: ID, version: "2.1.358" };
  const usage = {
    input_tokens: 3,
    cache_creation_input_tokens: 1200,
    cache_read_input_tokens: 24_000,
    output_tokens: 150,
    server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
    service_tier: "standard",
    cache_creation: { ephemeral_1h_input_tokens: 0, ephemeral_5m_input_tokens: 1200 },
  };
  const id = `toolu_${String(number).padStart(24, "0")}`;
  const reply = {
    id: id.replace("toolu", "msg"),
    type: "message",
    role: "assistant",
    model: "claude-haiku-5-5",
    usage,
  };
  const blocks = [
    { type: "text", text: code(200) },
    { type: "tool_use", id, name: "Read", input: { file_path: `${cwd}/src/cart.ts` } },
  ];
  const content = [{ tool_use_id: id, type: "tool_result", content: code((result * ((number % 7) + 1)) / 4) }];
  const lines = [
    ...blocks.map((block) => ({ ...start, message: { ...reply, content: [block] }, type: "assistant", ...end })),
    { ...start, type: "user", message: { role: "user", content }, ...end },
  ];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** Writes `bytes` of runs of the agent `reviewer` in the folder `cwd`, and returns how many turns they have. */
export function writeRuns(projects: string, cwd: string, bytes: number, shape: Shape): number {
  let turns = 0;
  for (let run = 0, written = 0; written < bytes; run++) {
    const folder = join(projects, cwd.replace(/[^A-Za-z0-9]/g, "-"), `session-${Math.floor(run / 10)}`, "subagents");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `agent-${run}.meta.json`), JSON.stringify({ agentType: "reviewer" }));
    for (const end = written + shape.file; written < end; ) {
      const text = Array.from({ length: 20 }, () => turn(cwd, turns++, shape.result)).join("");
      appendFileSync(join(folder, `agent-${run}.jsonl`), text);
      written += text.length;
    }
  }
  return turns;
}
