// Runs while the app's own script is still on its way, when the main thread has nothing else to do.
// src/api/opening.ts takes the answers. A failure is left for the app to meet again and explain.
window.opening ??= (() => {
  const ask = (path) =>
    fetch(path)
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
  const session = ask("/api/session");
  const mainThread = location.pathname === "/" ? ask("/api/threads/main/entries") : undefined;
  new Worker("/load-locale.js");
  return { session, mainThread };
})();
