/**
 * Names of at most so many letters, which are still all different.
 * @param {string[]} names
 * @param {number} most
 */
export function shortened(names, most) {
  const [head, tail] = [Math.ceil((most - 1) / 2), Math.floor((most - 1) / 2)];
  /** @type {((letters: string[], seat: number) => string[])[]} the most natural first */
  const cuts = [
    (letters) => [...(letters.join("").split(" ")[0] ?? "")],
    (letters) => [...letters.slice(0, most - 1), "…"],
    (letters) => [...letters.slice(0, head), "…", ...letters.slice(-tail)],
    (letters, seat) => [...letters.slice(0, most - 2), "…", `${seat + 1}`],
  ];
  const ways = cuts.map((cut) =>
    names.map((name, seat) => ([...name].length > most ? cut([...name], seat).join("") : name)),
  );
  return names.map((name, seat) => {
    const serves = (/** @type {string[]} */ way) =>
      [...(way[seat] ?? "")].length <= most && way.filter((each) => each === way[seat]).length < 2;
    return ways.find(serves)?.[seat] ?? ways.at(-1)?.[seat] ?? name;
  });
}
