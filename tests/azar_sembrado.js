// Put in every page of a test's phone: its chance comes from a seed, so that a match begun from the menu is
// the same in every run. Each visit draws anew, or ids would repeat; and each size of draw has its own
// stream, so that the nonces of messages, whose number depends on timing, do not move a match's seed.
export function sembrarAzar(semilla) {
  if (!location.hostname) return;
  const visita = Number(/visita=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  // biome-ignore lint/suspicious/noDocumentCookie: the page must not find it in its storage, and it is needed at once
  document.cookie = `visita=${visita}; path=/`;
  const corrientes = new Map();
  function sacar(cual) {
    const texto = `${semilla} ${location.hostname} ${visita} ${cual}`;
    const inicio = () => [...texto].reduce((n, letra) => Math.imul(n ^ letra.codePointAt(0), 16777619), 1);
    let n = ((corrientes.get(cual) ?? inicio()) + 0x9e3779b9) | 0;
    corrientes.set(cual, n);
    n = Math.imul(n ^ (n >>> 16), 0x85ebca6b);
    n = Math.imul(n ^ (n >>> 13), 0xc2b2ae35);
    return (n ^ (n >>> 16)) >>> 0;
  }
  Math.random = () => sacar("fraccion") / 2 ** 32;
  crypto.getRandomValues = (lista) => {
    lista.set(lista.map(() => sacar(lista.byteLength)));
    return lista;
  };
}
