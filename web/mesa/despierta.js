/** Keeps the screen on, where the browser can. @param {AbortSignal} hasta */
export function mantenerDespierta(hasta) {
  /** @type {Promise<WakeLockSentinel | null | undefined>} */
  let permiso = Promise.resolve(null);
  const pedir = () => {
    permiso = permiso.then((vigente) => {
      if (document.hidden || hasta.aborted || (vigente && !vigente.released)) return vigente;
      return navigator.wakeLock?.request("screen").catch(() => null);
    });
  };
  // The browser lets go whenever the page is hidden, and WebKit grants it only soon after a tap.
  for (const evento of ["visibilitychange", "pointerup"])
    document.addEventListener(evento, pedir, { signal: hasta });
  hasta.addEventListener("abort", async () => (await permiso)?.release());
  pedir();
}
