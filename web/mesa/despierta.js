/** Keeps the screen on, where the browser can. @param {AbortSignal} hasta */
export function mantenerDespierta(hasta) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let permiso;
  // The browser lets go whenever the page is hidden.
  const pedir = () => {
    if (!document.hidden) permiso = navigator.wakeLock?.request("screen").catch(() => null);
  };
  document.addEventListener("visibilitychange", pedir, { signal: hasta });
  hasta.addEventListener("abort", async () => (await permiso)?.release());
  pedir();
}
