// Who stands where on the stage.

/**
 * @typedef {object} Lugar
 * @property {number} lugar From the left.
 * @property {number} lado 1 if it faces right, else -1.
 * @property {number | null} equipo Its team, from the left, if it has partners.
 * @property {number[]} companeros Their seats.
 */

/**
 * This phone's doll stands first and the rest follow in the order of play, except that partners stand
 * together, facing each other.
 * @param {number} total
 * @param {number} primero
 * @param {number[][]} bandos
 * @returns {Lugar[]} By seat.
 */
export function lugares(total, primero, bandos) {
  const asientos = Array.from({ length: total }, (_, i) => i);
  const ronda = asientos.map((i) => (primero + i) % total);
  const bandoDe = (/** @type {number} */ asiento) =>
    ronda.filter((otro) => otro === asiento || bandos.some((b) => b.includes(asiento) && b.includes(otro)));
  const cabezas = ronda.filter((asiento) => bandoDe(asiento)[0] === asiento);
  const fila = cabezas.flatMap(bandoDe);
  return asientos.map((asiento) => {
    const [lugar, bando] = [fila.indexOf(asiento), bandoDe(asiento)];
    const solo = bando.length === 1;
    return {
      lugar,
      lado: (solo ? lugar < total / 2 : bando[0] === asiento) ? 1 : -1,
      equipo: solo ? null : cabezas.indexOf(bando[0]),
      companeros: bando.filter((otro) => otro !== asiento),
    };
  });
}
