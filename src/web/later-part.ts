// Loads the part of the wasm that scripts/split-wasm.js set aside. It is fetched once the page is in use.
// If one of its functions is called sooner, the call waits for it.
import { showCrash } from "./crash";
import { inUse } from "./in-use";
import { inlinedFile } from "./site";

/** The stand-ins for the later part's functions. Each is named for its slot in the first part's last table. */
export function laterPart(path: string, firstPart: () => WebAssembly.Exports): WebAssembly.ModuleImports {
  const address = inlinedFile(path) ?? path;
  let isLoaded = false;

  /** The new instance puts its functions in their slots. */
  function load(module: () => WebAssembly.Module): void {
    if (!isLoaded) new WebAssembly.Instance(module(), { primary: firstPart() });
    isLoaded = true;
  }

  async function fetchAhead(): Promise<void> {
    if (isLoaded) return;
    const module = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
    load(() => module);
  }
  // After a failure, the first call tries again.
  inUse.then(fetchAhead).catch(() => {});

  const standIn =
    (slot: number) =>
    (...args: unknown[]) => {
      try {
        load(() => new WebAssembly.Module(fetchNow(address)));
      } catch (error) {
        showCrash(String(error));
        throw error;
      }
      const table = Object.values(firstPart()).findLast((value) => value instanceof WebAssembly.Table);
      return table?.get(slot)(...args);
    };
  return new Proxy({}, { get: (_imports, slot) => standIn(Number(slot)) });
}

/** A request that blocks can only yield text, so this asks for one character a byte. */
function fetchNow(address: string): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status} for ${address}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
