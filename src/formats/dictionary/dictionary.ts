import { Refusal } from '../../refusal.ts';
import { parseCodes } from '../../text/icd-codes.ts';
import { counted, listed, quoted } from '../../wording.ts';
import { tidy } from '../columns/spellings.ts';

/** `terms[i]` is a term for `codes[i]`. A code may come many times, and its first term is its title. */
export interface Dictionary {
  codes: string[];
  terms: string[];
}

export interface DictionaryFile {
  dictionary: Dictionary;
  format: 'table' | 'claml' | 'order-file';
  /** How many different codes it has. */
  codeCount: number;
  /** Of a table: every column's name, and those that were read. */
  columns?: { all: string[]; code: string; terms: string[] };
  /** What was left out or merged, a sentence each. */
  notes: string[];
}

const RANGE = /^\(?[A-Z]\d\w(\.\w+)?\s*[-–—]\s*[A-Z]\d\w(\.\w+)?\)?$/i;
const EXAMPLES = 3;
/** No term is this long; such a cell is a coding instruction, or a quotation mark gone astray. */
const LONGEST_TERM = 1000;

const FAULTS = {
  malformed: 'whose code is not an ICD-10 code',
  range: 'for a range of codes',
  uncoded: 'with no code',
  wordless: 'with no term',
  long: 'with a term of over 1,000 characters',
  repeated: 'that only repeat an earlier code and term',
};

type Fault = keyof typeof FAULTS;

/** Takes entries from any format, keeps the sound ones, and gives an account of the rest. */
export class DictionaryBuilder {
  private readonly dictionary: Dictionary = { codes: [], terms: [] };
  private readonly termsOf = new Map<string, Set<string>>();
  private readonly faults = new Map<Fault, { count: number; examples: string[] }>();

  constructor(private readonly fileName: string) {}

  /** `place` names the entry's row or line, and is called only for one that is left out. */
  add(written: string, terms: readonly string[], place: () => string): void {
    const fault = this.keep(written.trim(), terms.map(tidy).filter(Boolean));
    if (!fault) return;
    const found = this.faults.get(fault) ?? { count: 0, examples: [] };
    this.faults.set(fault, found);
    if (found.count++ < EXAMPLES)
      found.examples.push(`${quoted(written.trim() || (terms[0] ?? ''))} ${place()}`);
  }

  private keep(written: string, terms: string[]): Fault | undefined {
    const codes = parseCodes(written);
    if (!codes) return RANGE.test(written) ? 'range' : 'malformed';
    if (codes.length === 0) return 'uncoded';
    if (terms.length === 0) return 'wordless';
    const sound = terms.filter(({ length }) => length <= LONGEST_TERM);
    const before = this.dictionary.codes.length;
    for (const code of codes) {
      const known = this.termsOf.get(code) ?? new Set();
      for (const term of sound) {
        if (known.size === known.add(term.toLowerCase()).size) continue;
        this.termsOf.set(code, known);
        this.dictionary.codes.push(code);
        this.dictionary.terms.push(term);
      }
    }
    if (sound.length < terms.length) return 'long';
    return this.dictionary.codes.length === before ? 'repeated' : undefined;
  }

  finish(format: DictionaryFile['format'], earlierNotes: readonly string[] = []): DictionaryFile {
    const notes = [...this.faults].map(([fault, { count, examples }]) => {
      const reason = count === 1 ? FAULTS[fault].replace('repeat ', 'repeats ') : FAULTS[fault];
      const such = count > examples.length ? ', such as' : ':';
      return `Left out ${counted(count, 'entry', 'entries')} ${reason}${such} ${listed(examples)}.`;
    });
    if (this.termsOf.size === 0) {
      const remedy = 'Give a file with codes such as F32.1, each with its term.';
      throw new Refusal([`${this.fileName} has no usable code.`, ...notes, remedy].join(' '));
    }
    const { dictionary, termsOf } = this;
    return { dictionary, format, codeCount: termsOf.size, notes: [...earlierNotes, ...notes] };
  }
}
