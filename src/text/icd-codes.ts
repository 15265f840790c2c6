/** ICD-10 codes as people write them, and the one form in which they are kept: `F32.1`. */

/** Daggers, asterisks and the signs that stand for them in national editions, and spacing. */
const MARKS = /[†‡*+!#\s\p{Cf}]/gu;
/** National editions add up to four places, some of them letters. A dash stands for "any". */
const CODE = /^([A-Z]\d[\dA-Z]|QA\d)[.,]?([\dA-Z]{0,4})[-–.]*$/;
/** Denmark's register puts a D before each diagnosis: DF321. */
const DANISH_PREFIX = /^D(?=[A-Z]\d\d)/;

/** `F32.1` for `f321` or `F32.1†`. Undefined for anything that is not one code, such as a range. */
export function parseCode(written: string): string | undefined {
  const plain = written.normalize('NFKC').toUpperCase().trim();
  if (/\w\s+\w{3}|\w[†‡*+!#]+\s*\w/.test(plain)) return undefined;
  const [, category, rest] =
    CODE.exec(plain.replaceAll(MARKS, '').replace(DANISH_PREFIX, '')) ?? [];
  return rest ? `${category}.${rest}` : category;
}

/** The codes of a cell that holds one or several: `A17.0† G01*`. Undefined if any part is no code. */
export function parseCodes(written: string): string[] | undefined {
  const single = parseCode(written);
  if (single) return [single];
  const parts = written.split(/(?:[\s;|/†‡*+!#&()]|,(?!\d))+/).filter(Boolean);
  const codes = parts.map(parseCode).filter((code) => code !== undefined);
  return codes.length === parts.length ? codes : undefined;
}

/** The first three characters. */
export function categoryOf(code: string): string {
  return code.slice(0, 3);
}
