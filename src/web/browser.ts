/** Resolves to whether the browser let us write the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Resolves once the browser has drawn its next frame. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Resolves in a task of its own. Unlike a timer, that is not slowed in a hidden tab. */
export function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** Saves bytes as a file. */
export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A moment as the page's language writes it, in the user's own region and time zone. */
export function localTime(milliseconds: number, hasSeconds: boolean): string {
  const timeStyle = hasSeconds ? "medium" : "short";
  const language = document.documentElement.lang.slice(0, 2);
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  return new Date(milliseconds).toLocaleString(locale, { dateStyle: "medium", timeStyle });
}

/** Opens the picker. Resolves to the file's name with its first bytes or why they could not be read. Empty if cancelled. */
export async function pickFile(accept: string, most: number): Promise<[string, Uint8Array | string] | []> {
  const [file] = await pickFiles({ accept });
  if (!file) return [];
  const bytes = file.slice(0, most).arrayBuffer();
  return [file.name, await bytes.then((buffer) => new Uint8Array(buffer)).catch((error: Error) => error.message)];
}

/** Opens the picker of an `<input type="file">` with these properties. */
export async function pickFiles(
  properties: Partial<Pick<HTMLInputElement, "accept" | "multiple" | "webkitdirectory">>,
): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file" }, properties);
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return [...(input.files ?? [])];
}

/** The bytes as text, or nothing if they are not valid in that encoding. */
export function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
