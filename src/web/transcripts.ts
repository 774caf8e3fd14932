// A folder of transcripts that a person picked. It is apart from `dropped.ts`, so that no drop can come to read one.
import { pickFiles } from "./browser";

/** Small enough that the wasm gets through it within a frame or two. */
const PIECE = 1 << 20;

export class TranscriptFolder {
  readonly #files: File[];

  constructor(files: File[]) {
    this.#files = files;
  }

  /** Opens the browser's picker. If that is cancelled, the folder is empty. */
  static async pick(): Promise<TranscriptFolder> {
    return new TranscriptFolder(await pickFiles({ webkitdirectory: true }));
  }

  /** Each file's path, which starts with the folder's own name. */
  paths(): string[] {
    return this.#files.map((file) => file.webkitRelativePath);
  }

  /** In how many pieces a file is read. */
  pieces(file: number): number {
    return Math.ceil((this.#files[file]?.size ?? 0) / PIECE);
  }

  /** One piece, or nothing if the browser refuses, as it does once a file has changed. The page draws meanwhile. */
  async read(file: number, piece: number): Promise<Uint8Array | undefined> {
    const bytes = this.#files[file]?.slice(piece * PIECE, (piece + 1) * PIECE).arrayBuffer();
    return bytes?.then((buffer) => new Uint8Array(buffer)).catch(() => undefined);
  }
}
