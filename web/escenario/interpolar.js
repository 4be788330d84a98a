// Blending between keyframes.

/** Eases in and out. @param {number} parte */
export const suave = (parte) => parte * parte * (3 - 2 * parte);

/**
 * @template {Record<string, number>} T
 * @param {[cuando: number, valores: T][]} claves In order, the first at 0.
 * @param {number} instante
 * @param {(parte: number) => number} [curva]
 * @returns {T}
 */
export function interpolar(claves, instante, curva = (parte) => parte) {
  const i = claves.findLastIndex(([cuando]) => cuando <= instante);
  const [desde, antes] = claves[i];
  if (i === claves.length - 1) return antes;
  const [hasta, despues] = claves[i + 1];
  const parte = curva((instante - desde) / (hasta - desde));
  const mezcla = Object.entries(antes).map(([clave, valor]) => [
    clave,
    valor + (despues[clave] - valor) * parte,
  ]);
  return Object.fromEntries(mezcla);
}
