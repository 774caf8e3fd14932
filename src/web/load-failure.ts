import { filled, words } from "./words";

/** Says that a file of the site did not arrive, and what usually causes that. */
export function loadFailure(address: string): string {
  const isSandboxed = origin === "null" && location.protocol !== "file:";
  const advice = isSandboxed ? words.adviceInSandbox : words.adviceToReload;
  if (address.startsWith("data:")) return filled(words.noProgram, { advice });
  const name = new URL(address).pathname.split("/").at(-1) ?? "";
  // A browser does not say which of a script's files it is.
  return filled(address.endsWith(".js") ? words.noScript : words.noFile, { name, advice });
}
