// For a control that acts as the finger lifts, and must not act again at the click that follows.

/** The click that a browser sends after a release comes within this long. */
const MS_DEL_ECO = 700;

/**
 * A keyboard's or a screen reader's click follows no release, so it is never an echo.
 * @param {MouseEvent} clic
 * @param {number} soltado The `timeStamp` of the last release.
 */
export function esEco(clic, soltado) {
  return clic.detail !== 0 && clic.timeStamp - soltado <= MS_DEL_ECO;
}
