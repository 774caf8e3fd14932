// The main flows in Firefox and WebKit. `scripts/test-browsers` runs this.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { ENGINES, serveSite, Visitor } from "./driver.js";

const RESULTS = resolve("test-results/engines");
const agent = (name, line) =>
  `---\nname: ${name}\ndescription: Does one job. Use when it is due.\n${line}\n---\nDo it.\n`;

mkdirSync(RESULTS, { recursive: true });

for (const [engine, start] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let site;
    let driver;
    let visitor;
    let iframe;
    before(async () => {
      [site, driver] = [await serveSite(), await start()];
      visitor = new Visitor(driver);
      await driver.manage().window().setRect({ width: 1440, height: 900 });
      await visitor.open(site.address);
      await visitor.find(".cm-content");
    });
    after(async () => {
      site.stop();
      await driver.quit();
    });

    /** A step, with a picture of how it ends. Each goes on from the one before. */
    const step = (name, act) =>
      it(name, () =>
        act().finally(async () => {
          writeFileSync(`${RESULTS}/${engine} ${name}.png`, await driver.takeScreenshot(), "base64");
        }),
      );

    step("pastes an agent", async () => {
      await visitor.paste(agent("pasted", "model: haiku"));
      await visitor.sees('.value-row[data-field="model"]', "haiku");
    });

    step("picks a file", async () => {
      writeFileSync(`${RESULTS}/picked.md`, agent("picked", "allowed-tools: Read"));
      await visitor.pick(`${RESULTS}/picked.md`, async () => {
        await visitor.press("Add");
        await visitor.press("Open files or a zip…");
      });
      await visitor.press("Add the files");
      await visitor.sees(".verdict-sentence", "allowed-tools");
    });

    step("fixes, undoes and redoes", async () => {
      await visitor.press("Rename to");
      await visitor.sees(".cm-content", "due.tools: Read");
      await (await visitor.find(".cm-content")).click();
      await visitor.control("z");
      await visitor.sees(".cm-content", "allowed-tools: Read");
      await visitor.press("Rename to");
      await visitor.sees(".cm-content", "due.tools: Read");
    });

    step("types", async () => {
      await visitor.type(Key.END, Key.ENTER, "maxTurns: 17");
      await visitor.sees('.value-row[data-field="maxTurns"]', "17");
    });

    step("downloads the changes", async () => {
      await visitor.press("Download changes");
      assert.match(await visitor.download(() => visitor.press("Download picked.md")), /^tools: Read$/m);
      assert.match(await visitor.download(() => visitor.press("Download patch")), /^\+name: pasted$/m);
    });

    step("keeps the draft", async () => {
      await visitor.open(site.address);
      await visitor.sees(".cm-content", "maxTurns: 17");
    });

    step("shares a link that opens", async () => {
      await visitor.press("Share");
      const shown = async () => (await visitor.find(".share-text")).getAttribute("value");
      const link = await shown();
      await visitor.press("Embed");
      await visitor.sees(".share-options", "Theme");
      iframe = await shown();
      await visitor.open(link);
      await visitor.sees(".cm-content", "maxTurns: 17");
    });

    step("edits an embed on another site", async () => {
      const host = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(iframe));
      await once(host.listen(0, "127.0.0.1").unref(), "listening");
      await visitor.open(`http://127.0.0.1:${host.address().port}/`);
      await driver.switchTo().frame(0);
      await visitor.type(Key.END, Key.ENTER, "model: sonnet ");
      await visitor.sees('.value-row[data-field="model"]', "sonnet");
      await driver.switchTo().defaultContent();
      host.close().closeAllConnections();
    });

    step("finishes a lesson", async () => {
      await visitor.open(`${site.address}#lesson=first-agent`);
      const fields = ["description: Runs tests.", "tools: Bash ", "model: haiku ", "maxTurns: 8"];
      await visitor.type(Key.END, ...fields.flatMap((field) => [Key.ENTER, field]));
      await visitor.sees(".guide-foot", "Complete");
    });
  });
}
