// Run by scripts/profile.
import { writeFileSync } from "node:fs";
import { type Page, test } from "@playwright/test";
import { binaryen, fingerprint, functionNames, LATER_FUNCTIONS, WHOLE_WASM } from "../scripts/wasm-functions.js";
import { open, predictInPage } from "../tests/helpers";
import { caseLines, OWN } from "../tests/recordings";
import { FIRST_VISITS } from "./first-visits";

/** The recorded cases whose results need nothing more: all but the files of rare corners. */
const USUAL = [
  "agents-flag",
  "fields",
  "framing",
  "interactive",
  "mcp",
  "plugins",
  "reports",
  "scopes",
  "session",
  "yaml",
];

async function predictUsualCases(page: Page): Promise<void> {
  await open(page);
  await predictInPage(
    page,
    USUAL.flatMap((name) => caseLines(OWN, name)),
  );
}

async function readProfile(page: Page): Promise<Uint8Array> {
  const bytes = await page.evaluate(async () => {
    const glue = await import((document.getElementById("wasm-glue") as HTMLLinkElement).href);
    const { memory, __write_profile } = await glue.default();
    const [start, room] = [memory.grow(2) * 65536, 2 * 65536];
    return [...new Uint8Array(memory.buffer, start, __write_profile(start, room))];
  });
  return Uint8Array.from(bytes);
}

test("list the functions that no first visit runs", async ({ page }, info) => {
  const [instrumented, profile] = [info.outputPath("instrumented.wasm"), info.outputPath("profile")];
  binaryen("wasm-split", "--instrument", WHOLE_WASM, "-o", instrumented);
  await page.route("**/*_bg.wasm", (route) => route.fulfill({ path: instrumented }));

  const later = new Set(functionNames().map(fingerprint));
  for (const visit of [...FIRST_VISITS, predictUsualCases]) {
    await page.goto("about:blank");
    await visit(page);
    // A page that is closing cannot fetch, so what it runs then must be there.
    for (const type of ["beforeunload", "pagehide"])
      await page.evaluate((type) => dispatchEvent(new Event(type)), type);
    writeFileSync(profile, await readProfile(page));
    const report = binaryen("wasm-split", WHOLE_WASM, `--print-profile=${profile}`);
    for (const [, name = ""] of report.matchAll(/^\+ (.+)$/gm)) later.delete(fingerprint(name));
  }
  const lines = `${[...later].sort().join(" ")} `.replaceAll(/(.{116}) /g, "$1\n").trimEnd();
  writeFileSync(LATER_FUNCTIONS, `# Written by scripts/profile.\n${lines}\n`);
});
