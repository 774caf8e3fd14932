// Loads the part of the wasm that scripts/split-wasm.js set aside. That is fetched when a person reaches for
// any control. If one of its functions is called sooner, the call waits for it.
import { showCrash } from "./crash";
import { inlinedFile } from "./site";

const CONTROLS = "a, button, select, input, [role=tree]";

/** The stand-ins for the later part's functions. Each is named for its slot in the first part's last table. */
export function laterPart(path: string, firstPart: () => WebAssembly.Exports): WebAssembly.ModuleImports {
  const address = inlinedFile(path) ?? path;
  const wanted = new AbortController();
  let isLoaded = false;

  /** The new instance puts its functions in their slots. */
  function load(module: () => WebAssembly.Module): void {
    if (!isLoaded) new WebAssembly.Instance(module(), { primary: firstPart() });
    isLoaded = true;
    wanted.abort();
  }

  async function fetchAhead({ type, target }: Event): Promise<void> {
    if (type !== "dragenter" && !(target instanceof Element && target.closest(CONTROLS))) return;
    wanted.abort();
    // After a failure, the first call tries again.
    const module = await fetch(address)
      .then((response) => response.arrayBuffer())
      .then(WebAssembly.compile)
      .catch(() => undefined);
    if (module) load(() => module);
  }

  for (const type of ["pointerover", "focusin", "dragenter"]) {
    addEventListener(type, fetchAhead, { capture: true, signal: wanted.signal });
  }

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
