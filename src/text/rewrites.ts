const LETTERS: Record<string, string> = {
  V: '[aeiouyäöåæø]',
  C: '[b-df-hj-np-tv-xz]',
  A: '[aä]',
};

/**
 * Rules that each replace the end of a word; the result has one word for every rule that applies.
 * In a pattern `V` stands for a vowel, `C` for a consonant and `A` for a or ä.
 */
export function rewrites(...rules: [ending: string, result: string][]): (word: string) => string[] {
  const compiled = rules.map(([ending, result]) => ({
    ending: new RegExp(`${ending.replaceAll(/[VCA]/g, (name) => LETTERS[name])}$`),
    result,
  }));
  return (word) =>
    compiled
      .filter(({ ending }) => ending.test(word))
      .map(({ ending, result }) => word.replace(ending, result));
}
