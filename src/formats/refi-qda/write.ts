/** REFI-QDA Project 1.0, with offsets in code points and the end excluded. */
import { strToU8, zipSync, type ZippableFile } from 'fflate';
import { seededRandom } from '../../math/random.ts';
import { Refusal } from '../../refusal.ts';
import { counted } from '../../wording.ts';
import { offsetsIn } from '../code-points.ts';
import type { TaggedText } from '../tagged-text.ts';
import type { CodedProject } from './coded-project.ts';

/** Each text is a file of the archive, and a plain zip holds 65,535. */
const MOST_TEXTS = 65_000;
/** Packing has a fixed cost for each file, and gains little on a short one. */
const WORTH_PACKING = 2000;

/** XML has no way to write these. */
// oxlint-disable-next-line no-control-regex
const UNWRITABLE = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\ud800-\udfff]/gu;

type Attributes = Record<string, string | number | undefined>;
/** The identifier of a thing, made on first asking. With no arguments, a new one. */
type Guids = (...thing: string[]) => string;

function escaped(text: string): string {
  return text
    .replaceAll(UNWRITABLE, ' ')
    .replaceAll(/[&<>"\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, children: string[] = []): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

/** The schema allows no empty list. */
function list(name: string, children: string[]): string {
  return children.length > 0 ? element(name, {}, children) : '';
}

function guidsFrom(seed: number): Guids {
  const random = seededRandom(seed);
  const digits = (count: number) =>
    random
      .below(16 ** count)
      .toString(16)
      .padStart(count, '0');
  const fresh = () =>
    `${digits(4)}${digits(4)}-${digits(4)}-4${digits(3)}-8${digits(3)}-${digits(6)}${digits(6)}`;
  const known = new Map<string, string>();
  return (...thing) => {
    if (thing.length === 0) return fresh();
    const key = thing.join(':');
    if (!known.has(key)) known.set(key, fresh());
    return known.get(key)!;
  };
}

function codes(groups: CodedProject['groups'], parent: string, guid: Guids): string[] {
  return groups
    .filter((group) => group.parent === parent)
    .map(({ name, definition }) =>
      element('Code', { guid: guid('code', name), name, isCodable: 'true' }, [
        definition && element('Description', {}, [escaped(definition)]),
        ...codes(groups, name, guid),
      ]),
    );
}

function valuesOf({ fields = {} }: TaggedText): [string, string | number][] {
  return Object.entries(fields).filter((entry): entry is [string, string | number] =>
    ['string', 'number'].includes(typeof entry[1]),
  );
}

/** A variable is a decimal only if every value is; XML's decimals have no exponent. */
function variableTypes(texts: TaggedText[]): Map<string, 'Float' | 'Text'> {
  const types = new Map<string, 'Float' | 'Text'>();
  for (const [name, value] of texts.flatMap(valuesOf)) {
    const isDecimal = typeof value === 'number' && !String(value).includes('e');
    if (types.get(name) !== 'Text') types.set(name, isDecimal ? 'Float' : 'Text');
  }
  return types;
}

function source(tagged: TaggedText, file: string, types: Map<string, string>, guid: Guids): string {
  const { toCodePoints } = offsetsIn(tagged.text);
  const selections = tagged.tags.map(({ start, end, group, rater }) => {
    const creatingUser = rater && guid('user', rater);
    const place = { startPosition: toCodePoints(start), endPosition: toCodePoints(end) };
    return element(
      'PlainTextSelection',
      { guid: guid(), name: tagged.text.slice(start, end), ...place, creatingUser },
      [
        group &&
          element('Coding', { guid: guid(), creatingUser }, [
            element('CodeRef', { targetGUID: guid('code', group) }),
          ]),
      ],
    );
  });
  const values = valuesOf(tagged).map(([name, value]) =>
    element('VariableValue', {}, [
      element('VariableRef', { targetGUID: guid('variable', name) }),
      element(`${types.get(name)}Value`, {}, [escaped(String(value))]),
    ]),
  );
  return element(
    'TextSource',
    { guid: file, name: tagged.id, plainTextPath: `internal://${file}.txt` },
    [...selections, ...values],
  );
}

/** A `.qdpx` archive. Every tag's group must be among `groups`. The seed makes the identifiers. */
export function writeRefiQda(
  { groups, texts }: CodedProject,
  name: string,
  seed: number,
): Uint8Array {
  if (texts.length > MOST_TEXTS) {
    throw new Refusal(
      `A REFI-QDA file holds ${counted(MOST_TEXTS, 'case')}. Export fewer at a time, or choose JSONL.`,
    );
  }
  const guid = guidsFrom(seed);
  const files = texts.map(() => guid());
  const types = variableTypes(texts);
  const raters = new Set(texts.flatMap(({ tags }) => tags.flatMap(({ rater }) => rater ?? [])));
  const project = element(
    'Project',
    { xmlns: 'urn:QDA-XML:project:1.0', name, origin: 'Claimbench' },
    [
      list(
        'Users',
        [...raters].map((rater) => element('User', { guid: guid('user', rater), name: rater })),
      ),
      groups.length > 0 ? element('CodeBook', {}, [list('Codes', codes(groups, '', guid))]) : '',
      list(
        'Variables',
        [...types].map(([variable, type]) =>
          element('Variable', {
            guid: guid('variable', variable),
            name: variable,
            typeOfVariable: type,
          }),
        ),
      ),
      list(
        'Sources',
        texts.map((text, index) => source(text, files[index], types, guid)),
      ),
    ],
  );
  // A reader takes one byte-order mark off, so a text that starts with that character gets another.
  const sources = texts.map(({ text }, index): [string, ZippableFile] => [
    `${files[index]}.txt`,
    [strToU8(text.replace(/^\ufeff/, '$&$&')), { level: text.length < WORTH_PACKING ? 0 : 1 }],
  ]);
  return zipSync(
    {
      'project.qde': strToU8(`<?xml version="1.0" encoding="utf-8"?>\n${project}\n`),
      sources: Object.fromEntries(sources),
    },
    { level: 1 },
  );
}
