/** Makes names that differ, by numbering those that `fold` makes equal. */
export function uniqueNamer(fold: (name: string) => string): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (let copy = 2; taken.has(fold(unique)); copy++) unique = `${name} (${copy})`;
    taken.add(fold(unique));
    return unique;
  };
}
