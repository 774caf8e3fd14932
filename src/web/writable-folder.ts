// A folder of the disk that the person lets this tab write to. Only some browsers offer that.

type Picker = (options: { id: string; mode: "readwrite" }) => Promise<FileSystemDirectoryHandle>;

const picker = (): Picker | undefined => (window as { showDirectoryPicker?: Picker }).showDirectoryPicker?.bind(window);

export class WritableFolder {
  readonly #root: FileSystemDirectoryHandle;
  /** The part of each path that leads to the root. */
  #lead = "";

  constructor(root: FileSystemDirectoryHandle) {
    this.#root = root;
  }

  static isOffered(): boolean {
    return picker() !== undefined && window === window.top;
  }

  /** Opens the picker. Resolves to the folder, to why the browser refused, or to nothing if it is cancelled. */
  static async pick(): Promise<WritableFolder | string | undefined> {
    try {
      const root = await picker()?.({ id: "whichagent", mode: "readwrite" });
      return root && new WritableFolder(root);
    } catch (error) {
      return (error as Error).name === "AbortError" ? undefined : (error as Error).message;
    }
  }

  get name(): string {
    return this.#root.name;
  }

  /** A browser hands out no home folder. So if this is a `.claude` folder, paths count from the folder above it. */
  allowClaudeFolder(): void {
    if (this.name === ".claude") this.#lead = ".claude/";
  }

  /** Whether `path` lies within this folder. No other is read or written. */
  reaches(path: string): boolean {
    return path.startsWith(this.#lead);
  }

  /** A file's first bytes, or why it could not be read, or nothing if there is none. */
  async read(path: string, most: number): Promise<Uint8Array | string | undefined> {
    try {
      const [folder, name] = await this.#holder(path, false);
      const file = await (await folder.getFileHandle(name)).getFile();
      return new Uint8Array(await file.slice(0, most).arrayBuffer());
    } catch (error) {
      return (error as Error).name === "NotFoundError" ? undefined : (error as Error).message;
    }
  }

  /** Writes a file, or without `bytes` deletes it. Resolves to why that failed, if it did. */
  async write(path: string, bytes?: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
    try {
      const [folder, name] = await this.#holder(path, bytes !== undefined);
      if (bytes) await replace(await folder.getFileHandle(name, { create: true }), bytes);
      else await folder.removeEntry(name);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  async #holder(path: string, create: boolean): Promise<[FileSystemDirectoryHandle, string]> {
    if (!this.reaches(path)) throw new RangeError(path);
    const names = path.slice(this.#lead.length).split("/");
    let folder = this.#root;
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
    return [folder, names.at(-1) ?? ""];
  }
}

/** The browser writes to a copy of the file, which has its permissions, and puts that in its place at the end. */
async function replace(file: FileSystemFileHandle, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const stream = await file.createWritable({ keepExistingData: true });
  await stream.write(bytes);
  await stream.truncate(bytes.length);
  await stream.close();
}
