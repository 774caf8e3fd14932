import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drop, layOut } from "./disk";
import {
  agentFile,
  chooseFromMenu,
  editor,
  expect,
  expectAccessible,
  fileCommand,
  fileRow,
  linkTo,
  open,
  setText,
  test,
  toast,
} from "./helpers";
import {
  download,
  draftRows,
  expectStored,
  exported,
  importFile,
  oneAgent,
  press,
  REVIEWER,
  readJson,
  workspaceButton,
} from "./sharing";
import { dumpStorage } from "./storage";

async function rename(page: Page, name: string) {
  await workspaceButton(page).click();
  await page.getByLabel("Name of this workspace").fill(name);
  await page.keyboard.press("Escape");
}

test("edits, the name and the open file and panel come back in a new tab", async ({ page, context }) => {
  await open(page);
  await expect(workspaceButton(page)).toContainText("Two reviewers Example");
  await fileCommand(page, "Delete");
  await rename(page, "Team audit");
  await fileRow(page, "home/.claude/agents/reviewer.md").click();
  await page.getByRole("tab", { name: "Access" }).click();
  await setText(page, "mine");
  await expectStored(page, ["mine"], "home/.claude/agents/reviewer.md");

  const later = await context.newPage();
  await open(later);
  await expect(workspaceButton(later)).toContainText("Team audit Saved");
  await expect(editor(later)).toHaveText("mine");
  await expect(fileRow(later, REVIEWER)).toHaveCount(0);
  await expect(later.getByRole("tab", { name: "Access" })).toHaveAttribute("aria-selected", "true");
});

test("a reload in mid-edit keeps the last keystroke", async ({ page }) => {
  await open(page);
  await setText(page, "one");
  await page.keyboard.type(" two three");
  await page.reload();
  await expect(editor(page)).toHaveText("one two three");
  await expectStored(page, ["one two three"]);
});

for (const [way, leave] of Object.entries({
  "a reload": () => location.reload(),
  "another link": (fragment: string) => location.assign(fragment),
})) {
  test(`an edit that is not yet rendered survives ${way}`, async ({ page }) => {
    await open(page);
    await editor(page).focus();
    await page.keyboard.press("ControlOrMeta+a");
    // Yew renders for 16 ms, and puts the rest off with a timer. Here the clock races, and no timer fires.
    await page.evaluate(() => {
      let now = Date.now();
      Object.assign(window, { setTimeout: () => 0 });
      Date.now = () => (now += 100);
    });
    await page.keyboard.insertText("last words");
    await expect(workspaceButton(page)).toContainText("Example");
    await page.evaluate(leave, linkTo(oneAgent("")));
    if (way === "a reload") await expect(workspaceButton(page)).toContainText("Saved");
    await expectStored(page, ["last words"]);
  });
}

test("edits that the database had no time for are saved by the next load", async ({ page }) => {
  await open(page);
  await setText(page, "saved");
  await expectStored(page, ["saved"]);
  // A transaction that never ends holds up every other, until the page is gone.
  await page.evaluate(() => {
    return new Promise((resolve) => {
      indexedDB.open("whichagent").onsuccess = ({ target }) => {
        const drafts = (target as IDBOpenDBRequest).result.transaction("drafts", "readwrite").objectStore("drafts");
        const spin = () => drafts.count().addEventListener("success", spin);
        resolve(spin());
      };
    });
  });
  await page.keyboard.type(" and laté");
  await page.reload();
  await expect(editor(page)).toHaveText("saved and laté");
  await expectStored(page, ["saved and laté"]);
});

test("a keystroke among 1,000 files from a disk writes one file, and no origin", async ({ page }) => {
  const agent = (_: unknown, index: number) => [`project/.claude/agents/a${index}.md`, agentFile(`a${index}`)];
  await open(page);
  await drop(page, Object.fromEntries(Array.from({ length: 1000 }, agent)));
  await fileRow(page, "project/.claude/agents/a0.md").click();
  await setText(page, "x");
  await expectStored(page, ["x"], "project/.claude/agents/a0.md");
  const written = await page.evaluateHandle(() => {
    const [keys, put] = [[] as string[], IDBObjectStore.prototype.put];
    IDBObjectStore.prototype.put = function (value, key) {
      keys.push(key?.[1] ?? this.name);
      return put.call(this, value, key);
    };
    return keys;
  });
  await page.keyboard.type("y");
  await expectStored(page, ["xy"], "project/.claude/agents/a0.md");
  expect(await written.jsonValue()).toEqual(["drafts", "project/.claude/agents/a0.md"]);
});

test("a tab that has missed another's edits never overwrites them", async ({ page, context }) => {
  await open(page);
  await rename(page, "Shared");
  await setText(page, "start");
  await expectStored(page, ["start"]);
  const second = await context.newPage();
  await second.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await open(second);
  await second.getByRole("tab", { name: "Scopes" }).click();

  await setText(page, "first tab");
  await expectStored(page, ["first tab"]);
  await setText(second, "second tab");
  await expect(second.locator(".strip")).toContainText("Another tab changed this workspace");
  await expect(workspaceButton(second)).toContainText("Shared (copy)");
  await setText(page, "first tab again");
  await expectStored(page, ["first tab again", "second tab"]);
  await expect(page.locator(".strip")).toHaveCount(0);

  await Promise.all([page.reload(), second.reload()]);
  await expect(editor(page)).toHaveText("first tab again");
  await expect(editor(second)).toHaveText("second tab");
  expect(Object.keys((await exported(second)).files)).toHaveLength(3);
});

test("a workspace that another tab deleted comes back whole at the next edit", async ({ page, context }) => {
  await open(page);
  await setText(page, "start");
  await expectStored(page, ["start"]);
  const second = await context.newPage();
  await open(second);
  await workspaceButton(second).click();
  await draftRows(second)
    .getByRole("button", { name: /^Delete / })
    .click();
  await expectStored(page, []);
  await setText(page, "still mine");
  await expectStored(page, ["still mine"]);
  await page.reload();
  await expect(editor(page)).toHaveText("still mine");
  expect(Object.keys((await exported(page)).files)).toHaveLength(3);
});

test("a tab says when another deletes its workspace, and so does a reload", async ({ page, context }) => {
  await open(page);
  await setText(page, "start");
  await expectStored(page, ["start"]);
  const deleteInAnotherTab = async () => {
    const second = await context.newPage();
    await open(second);
    await workspaceButton(second).click();
    await draftRows(second)
      .getByRole("button", { name: /^Delete / })
      .click();
    await expect(page.locator(".strip")).toContainText("Another tab deleted this workspace");
    await expect(workspaceButton(page)).toContainText("Deleted");
    await second.close();
  };
  await deleteInAnotherTab();
  await press(page, "Keep it");
  await expect(workspaceButton(page)).toContainText("Saved");
  await expectStored(page, ["start"]);
  await deleteInAnotherTab();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("This workspace was deleted");
  await press(page, "Go to the playground");
  await expect(workspaceButton(page)).toContainText("Example");
});

test("where files came from is stored, follows a rename and its undo, and survives a reload", async ({ page }) => {
  const origins = async () =>
    (await dumpStorage(page)).origins
      ?.filter(([[, key]]) => !key.startsWith("/"))
      .map(([[, path], json]) => [path, JSON.parse(json).path]);
  await open(page);
  await drop(page, { "shop/.claude/agents/reviewer.md": agentFile("mine") });
  await expect(editor(page)).toContainText("name: mine");
  await page.reload();
  await fileCommand(page, "Rename");
  await page.getByLabel("Path").fill("project/b.md");
  await page.keyboard.press("Enter");
  await expect.poll(origins).toEqual([["project/b.md", ".claude/agents/reviewer.md"]]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(origins).toEqual([[REVIEWER, ".claude/agents/reviewer.md"]]);
});

for (const format of ["JSON", "zip"]) {
  test(`a ${format} export is whole, and gets its name back when it is imported`, async ({ page }) => {
    await open(page);
    await drop(page, { "shop/.claude/agents/a.md": agentFile("a"), "shop/CLAUDE.md": "Keep every word.\n" });
    await expect(editor(page)).toContainText("name: a");
    await rename(page, "Team audit");
    await workspaceButton(page).click();
    const file = await download(page, `Export ${format}`);
    await press(page, "New");
    await expect(workspaceButton(page)).toContainText("New");
    await importFile(page, file);
    await expect(workspaceButton(page)).toContainText("Team audit Saved");
    expect((await exported(page)).files["project/CLAUDE.md"]).toBe("Keep every word.\n");
  });
}

test("an example or a new workspace leaves the draft in the list", async ({ page }) => {
  await open(page);
  await setText(page, "my draft");
  await rename(page, "Mine");
  await chooseFromMenu(page, "Examples", /A test runner/);
  await expect(editor(page)).toContainText("name: test-runner");
  await expect(workspaceButton(page)).toBeFocused();
  await workspaceButton(page).click();
  await press(page, "New");
  await press(page, "Write a new agent");
  await workspaceButton(page).click();
  await expect(draftRows(page)).toHaveText([/1 file .* open/, /^Mine3 files/]);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Mine/ }).click();
  await expect(editor(page)).toHaveText("my draft");
});

test("the way back from the lessons leads to the draft that was open", async ({ page }) => {
  await open(page);
  await setText(page, "draft A");
  await rename(page, "A");
  await chooseFromMenu(page, "Examples", /A test runner/);
  await expect(editor(page)).toContainText("name: test-runner");
  await setText(page, "draft B");
  await workspaceButton(page).click();
  await page.getByRole("button", { name: /^A \d/ }).click();
  await expect(editor(page)).toHaveText("draft A");
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(editor(page)).toHaveText("draft A");
});

test("a write that gets through after a closing page left its note makes no copy", async ({ page }) => {
  await open(page);
  await setText(page, "saved");
  await expectStored(page, ["saved"]);
  // The note is left between the edit and the start of its write.
  await page.evaluate(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (names, mode) {
      if (mode === "readwrite") dispatchEvent(new Event("pagehide"));
      return transaction.call(this, names, mode);
    };
  });
  await page.keyboard.type("!");
  await expectStored(page, ["saved!"]);
  await page.reload();
  await expect(editor(page)).toHaveText("saved!");
  await expectStored(page, ["saved!"]);
});

test("Reset and Delete can be undone", async ({ page }) => {
  await open(page);
  await setText(page, "my draft");
  await workspaceButton(page).click();
  await press(page, "Reset");
  await expect(editor(page)).toContainText("allowed-tools");
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(editor(page)).toHaveText("my draft");
  await expectStored(page, ["my draft"]);

  await workspaceButton(page).click();
  const toggle = draftRows(page).getByRole("button", { name: /^(Delete|Undo deleting) / });
  await toggle.click();
  await expectStored(page, []);
  await expectAccessible(page);
  await toggle.click();
  await expectStored(page, ["my draft"]);
  await toggle.click();
  await page.keyboard.press("Escape");
  await expect(workspaceButton(page)).toContainText("Two reviewers Example");
  await expectStored(page, []);
});

test("denied storage is said aloud, and editing goes on", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await open(page);
  await setText(page, "unsaved");
  await expect(page.getByRole("alert")).toContainText("Not saved: the browser denies this page its storage.");
  await expect(workspaceButton(page)).toContainText("Not saved");
  await expectAccessible(page);
  await open(page, linkTo(oneAgent("a link")));
  await expect(editor(page)).toContainText("a link");
  await page.goBack();
  await expect(editor(page)).toHaveText("unsaved");
  expect(readJson(await download(page, "Download it")).files[REVIEWER]).toBe("unsaved");

  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

test("full storage is said aloud, and all is saved once there is room", async ({ page, context, baseURL }) => {
  const [session, origin] = [await context.newCDPSession(page), new URL(baseURL).origin];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await open(page);
  await setText(page, "no room");
  await expect(page.getByRole("alert")).toContainText("Not saved: the browser's storage is full.");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await page.keyboard.type(", then room");
  await expect(workspaceButton(page)).toContainText(" Saved");
  await expectStored(page, ["no room, then room"]);
  await page.reload();
  expect(Object.keys((await exported(page)).files)).toHaveLength(3);
});

test("a dropped export opens beside the draft, not over it", async ({ page }) => {
  await open(page);
  await setText(page, "my draft");
  await drop(page, { "export.json": JSON.stringify({ files: { [REVIEWER]: "imported" } }) });
  await expect(editor(page)).toHaveText("imported");
  await expectStored(page, ["my draft", "imported"]);
});

test("an import that is no export, or climbs out of its folder, is refused with the cause", async ({ page }) => {
  const zip = readFileSync("tests/frozen/export-1.zip", "latin1").replaceAll("notes/empty.txt", "../../climbs.md");
  const cases = {
    "climbs.zip": [Buffer.from(zip, "latin1"), "../../climbs.md would be left out"],
    "climbs.json": [JSON.stringify({ files: { "../x.md": "" } }), "the path ../x.md is not allowed"],
    "cut.json": ['{"files": {', "bad JSON"],
    "package.json": ['{"name": "x"}', "not an exported workspace"],
    "newer.json": ['{"version": 2, "files": {}}', "needs a newer whichagent"],
    "cut.zip": ["PK\x03\x04", "its end is missing"],
  };
  await open(page);
  for (const [name, [contents, cause]] of Object.entries(cases)) {
    await importFile(page, layOut({ [name]: contents })[0]);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
    await page.keyboard.press("Escape");
  }
  await expectStored(page, []);
});
