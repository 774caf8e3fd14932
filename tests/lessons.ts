// What a learner does in a lesson.
import type { Page } from "@playwright/test";
import { editor, expect, fileCommand, setText } from "./helpers";

export const guide = (page: Page) => page.getByRole("region", { name: "Lesson", exact: true });
export const status = (page: Page) => page.locator(".guide-foot").getByRole("status");
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { level: 2, name });
export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).click();

/** Answers the question that is being asked. */
export const answer = (page: Page, name: string) =>
  guide(page).getByRole("button", { name, exact: true, disabled: false }).click();

export const openFile = (page: Page, path: string) => page.locator(`.file-tabs [title="${path}"]`).first().click();

/** Opens a file, or `--agents`, and replaces the first `old` in it. */
export async function edit(page: Page, path: string, old: string | RegExp, text: string) {
  await openFile(page, path);
  await expect(editor(page)).toHaveAccessibleName(`Text of ${path}`);
  const before = await editor(page).evaluate((content) =>
    [...content.querySelectorAll(".cm-line")]
      .map((line) => {
        const typed = line.cloneNode(true) as Element;
        for (const widget of typed.querySelectorAll("[contenteditable=false]")) widget.remove();
        return typed.textContent;
      })
      .join("\n"),
  );
  expect(before).toMatch(old);
  await setText(page, before.replace(old, text));
}

export async function rename(page: Page, path: string, to: string) {
  await openFile(page, path);
  await fileCommand(page, "Rename");
  await page.getByRole("dialog").getByRole("textbox").fill(to);
  await page.keyboard.press("Enter");
}
