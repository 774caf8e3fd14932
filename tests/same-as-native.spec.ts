import { execFileSync } from "node:child_process";
import { expect, open, predictInPage, test } from "./helpers";
import { caseLines, OWN, REAL } from "./recordings";

for (const [name, folder] of Object.entries({ "our own recordings": OWN, "the real files": REAL })) {
  test(`the wasm build predicts what the native build does, on ${name}`, async ({ page }) => {
    test.setTimeout(600_000);
    const lines = caseLines(folder);
    test.skip(lines.length === 0, `${folder} is not here`);
    const command = ["run", "--quiet", "--package", "whichagent", "--", "predict"];
    const native = execFileSync("cargo", command, { input: lines.join("\n"), encoding: "utf8", maxBuffer: 2 ** 30 });

    await open(page);
    // The command line spells out the characters that steer a terminal, so the two are compared as values.
    const values = (predictions: string[]) => predictions.map((it) => JSON.parse(it));
    expect(values(await predictInPage(page, lines))).toEqual(values(native.trimEnd().split("\n")));
  });
}
