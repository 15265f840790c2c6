/** Makes names that differ, by numbering those that `fold` makes equal. */
export function uniqueNamer(fold: (name: string) => string): (name: string) => string {
  /** Every name given out, with the last number that a repeat of it took. */
  const taken = new Map<string, number>();
  return (name) => {
    let copy = taken.get(fold(name)) ?? 1;
    let unique = name;
    while (taken.has(fold(unique))) unique = `${name} (${++copy})`;
    taken.set(fold(unique), 1).set(fold(name), copy);
    return unique;
  };
}
