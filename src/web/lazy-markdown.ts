let renderer: typeof import("./markdown") | undefined;

/** Resolves to whether the renderer could be fetched. */
export async function loadMarkdown(): Promise<boolean> {
  renderer = await import("./markdown").catch(() => undefined);
  return renderer !== undefined;
}

/** Safe HTML. It is empty until `loadMarkdown` has succeeded. */
export function renderMarkdown(text: string, inline: boolean): string {
  return renderer?.render(text, inline) ?? "";
}
