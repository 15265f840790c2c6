/** Finds the word that a slip of one letter stands for: left out, added, changed or swapped. */

/** Shorter words lie too close to each other. The first letter must be right: afebrile is not febrile. */
const LONG_ENOUGH = /^\p{L}{6,40}$/u;
const AMBIGUOUS = -1;

const without = (form: string, at: number) => form.slice(0, at) + form.slice(at + 1);

function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (a.length !== b.length)
    return a.length > b.length ? without(a, at) === b : without(b, at) === a;
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  const rest = at + (isSwap ? 2 : 1);
  return a.slice(rest) === b.slice(rest);
}

interface Spelling {
  id: number;
  form: string;
}

/** One slip leaves a word's first three letters whole or its last two, so only such words are compared. */
const shelvesOf = (form: string, length: number) => [
  `${length}${form.slice(0, 3)}`,
  `${length}${form[0]}-${form.slice(-2)}`,
];

export class NearSpellings {
  private readonly shelves = new Map<string, Spelling[]>();

  private readonly forms = new Set<string>();

  constructor(words: Iterable<Spelling>) {
    for (const word of words) this.add(word);
  }

  add(word: Spelling): void {
    if (this.forms.has(word.form) || !LONG_ENOUGH.test(word.form)) return;
    this.forms.add(word.form);
    const { length } = word.form;
    for (const shelf of [-1, 0, 1].flatMap((more) => shelvesOf(word.form, length + more))) {
      if (!this.shelves.get(shelf)?.push(word)) this.shelves.set(shelf, [word]);
    }
  }

  /** The number of the only word that is one slip away. */
  meant(form: string): number | undefined {
    if (!LONG_ENOUGH.test(form)) return undefined;
    let meant: number | undefined;
    for (const shelf of shelvesOf(form, form.length)) {
      for (const { id, form: known } of this.shelves.get(shelf) ?? []) {
        if (id !== meant && isOneSlipApart(form, known))
          meant = meant === undefined ? id : AMBIGUOUS;
      }
    }
    return meant === AMBIGUOUS ? undefined : meant;
  }
}
