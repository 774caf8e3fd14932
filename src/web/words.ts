// What the script says by itself. It is English until the wasm starts and hands over the catalogue's words.
// After a panic the wasm cannot be asked, so it hands them all over at once, with `{name}` for a draft's name.
export const words = {
  stopped: "The playground stopped",
  work: "Your work is here, the latest first. The playground and the command line both read these files.",
  download: "Download “{name}”",
  reload: "Reload",
  startClean: "Start clean",
  startCleanAbout: "Opens the first example, and deletes nothing",
  copy: "{name} (copy)",
};

export function setWords(key: keyof typeof words, text: string): void {
  words[key] = text;
}

export const withName = (text: string, name: string): string => text.replaceAll("{name}", () => name);
