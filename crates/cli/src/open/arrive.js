// Runs before the playground starts, and gives it the set-up that `whichagent open` wrote into this file.
(() => {
  // After a reload, the address or the history entry already says what to show.
  if (location.hash || history.state) return;

  /** @type {{ fragment: string, export: string | null }} */
  const arrival = JSON.parse(document.getElementById("arrival")?.textContent ?? "");
  history.replaceState(null, "", arrival.fragment);
  if (arrival.export === null) return;

  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([arrival.export], "workspace.json"));
  const offer = () => {
    // The playground cancels a drop that it takes, which it can do only once it has started.
    const isIgnored = window.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    if (isIgnored) setTimeout(offer, 50);
  };
  offer();
})();
