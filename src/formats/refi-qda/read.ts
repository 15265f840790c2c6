import { Refusal } from '../../refusal.ts';
import { foldPhrase } from '../../text/tokens.ts';
import { counted, quoted } from '../../wording.ts';
import { damagedFile, unpack, type ArchiveParts } from '../archive.ts';
import type { InputFile } from '../input-file.ts';
import type { TaggedText } from '../tagged-text.ts';
import { uniqueNamer } from '../unique-names.ts';
import { walkXml } from '../xml.ts';
import type { CodedProject } from './coded-project.ts';
import { spansOf } from './selections.ts';

const ATTRIBUTES = [
  'guid',
  'name',
  'origin',
  'plainTextPath',
  'startPosition',
  'endPosition',
  'targetGUID',
  'creatingUser',
] as const;

interface Node extends Record<(typeof ATTRIBUTES)[number], string> {
  element: string;
  text: string;
  children: Node[];
}

/** The standard's files are all UTF-8. */
const utf8 = new TextDecoder();

function parse(xml: string): Node | undefined {
  const open = [{ text: '', children: [] as Node[] }];
  walkXml(xml, {
    open(element, attribute) {
      const attributes = Object.fromEntries(
        ATTRIBUTES.map((name) => [name, attribute(name) ?? '']),
      );
      const node = { ...attributes, element, text: '', children: [] } as unknown as Node;
      open.at(-1)!.children.push(node);
      open.push(node);
    },
    close: () => open.pop(),
    text: (text) => (open.at(-1)!.text += text),
  });
  return open[0].children.find(({ element }) => element === 'Project');
}

function below(node: Node, ...path: string[]): Node[] {
  return path.reduce(
    (nodes, step) =>
      nodes.flatMap(({ children }) => children.filter(({ element }) => element === step)),
    [node],
  );
}

/** Tools differ in the letter case of an identifier, and in the braces around it. */
const keyOf = (guid: string) => guid.replaceAll(/[{}]/g, '').toLowerCase();

function namesOf(nodes: Node[]): Map<string, string> {
  return new Map(nodes.map(({ guid, name }) => [keyOf(guid), name]));
}

function groupsOf(project: Node): Map<string, CodedProject['groups'][number]> {
  const groups = new Map<string, CodedProject['groups'][number]>();
  const unique = uniqueNamer(foldPhrase);
  const add = (code: Node, parent: string) => {
    const name = unique(code.name.trim() || 'Unnamed code');
    groups.set(keyOf(code.guid), {
      name,
      definition: below(code, 'Description').at(0)?.text ?? '',
      parent,
      phrases: [],
    });
    for (const child of below(code, 'Code')) add(child, name);
  };
  for (const code of below(project, 'CodeBook', 'Codes', 'Code')) add(code, '');
  return groups;
}

function fieldsOf(
  holders: Node[],
  variables: Map<string, string>,
): Record<string, string | number> {
  const entries = holders
    .flatMap((holder) => below(holder, 'VariableValue'))
    .flatMap(({ children: [reference, value] }) => {
      const name = reference && variables.get(keyOf(reference.targetGUID));
      if (!name || !value?.text) return [];
      return [
        [name, /^(Float|Integer)/.test(value.element) ? Number(value.text) : value.text] as const,
      ];
    });
  return Object.fromEntries(entries);
}

/** The cases of the file that each source belongs to; they may hold its variables. */
function casesBySource(project: Node): Map<string, Node[]> {
  const cases = new Map<string, Node[]>();
  for (const node of below(project, 'Cases', 'Case')) {
    for (const { targetGUID } of below(node, 'SourceRef'))
      cases.set(keyOf(targetGUID), [...(cases.get(keyOf(targetGUID)) ?? []), node]);
  }
  return cases;
}

/** Finds a source's text by its file name, as the folder is `sources` or `Sources`. */
function textReader(parts: ArchiveParts): (source: Node, place: string) => string {
  const fileName = (path: string) => path.split(/[\\/]/).at(-1)!.toLowerCase();
  const files = new Map(Object.entries(parts).map(([path, bytes]) => [fileName(path), bytes]));
  return (source, place) => {
    if (!source.plainTextPath) return below(source, 'PlainTextContent').at(0)?.text ?? '';
    const bytes = files.get(fileName(source.plainTextPath));
    if (!bytes)
      throw new Refusal(
        `${place} has no text in the archive. Export the project again, with its files included.`,
      );
    return utf8.decode(bytes);
  };
}

function projectIn(file: InputFile, parts: ArchiveParts): Node {
  const path = Object.keys(parts).find((name) => /\.qde$/i.test(name));
  if (!path)
    throw new Refusal(
      `${file.name} holds no REFI-QDA project. Export the project as a .qdpx file.`,
    );
  try {
    const project = parse(utf8.decode(parts[path]));
    if (project) return project;
  } catch {
    // Broken XML gets the same answer as XML that is no project.
  }
  throw damagedFile(file.name);
}

function leftOut(project: Node, sources: Node[], texts: number): string[] {
  const counts: [number, string, string][] = [
    [
      below(project, 'Sources').flatMap(({ children }) => children).length - texts,
      'source with no text, such as a picture or recording',
      'sources with no text, such as pictures or recordings',
    ],
    [
      below(project, 'Sources', 'PDFSource', 'PDFSelection').length,
      'area marked on a PDF page',
      'areas marked on PDF pages',
    ],
    [
      sources.flatMap((source) => below(source, 'Coding')).length,
      'code on a whole document',
      'codes on whole documents',
    ],
    [below(project, 'Notes', 'Note').length, 'memo', 'memos'],
  ];
  return counts.filter(([count]) => count > 0).map((kind) => `Left out ${counted(...kind)}.`);
}

/** A `.qdpx` archive. `notes` says what Claimbench has no place for. */
export function readRefiQda(file: InputFile): CodedProject & { notes: string[] } {
  const parts = unpack(file, (path) => /\.(qde|txt)$/i.test(path));
  const project = projectIn(file, parts);
  const groups = groupsOf(project);
  const users = namesOf(below(project, 'Users', 'User'));
  const variables = namesOf(below(project, 'Variables', 'Variable'));
  const cases = casesBySource(project);
  const textOf = textReader(parts);
  const unique = uniqueNamer((name) => name);

  const sources = [
    ...below(project, 'Sources', 'TextSource'),
    ...below(project, 'Sources', 'PDFSource'),
  ];
  const texts = sources.flatMap((source): TaggedText[] => {
    const content =
      source.element === 'TextSource' ? source : below(source, 'Representation').at(0);
    if (!content) return [];
    const id = unique(source.name || source.guid);
    const place = `${quoted(id)} in ${file.name}`;
    const text = textOf(content, place);
    const selections = below(content, 'PlainTextSelection');
    const numbered = selections.map((node) => ({
      name: node.name,
      start: parseInt(node.startPosition),
      end: parseInt(node.endPosition),
    }));
    const tags = spansOf(text, numbered, project.origin, place).flatMap((span, index) => {
      const codings = below(selections[index], 'Coding');
      return (codings.length > 0 ? codings : [selections[index]]).map((coding) => ({
        ...span,
        group: groups.get(keyOf(below(coding, 'CodeRef').at(0)?.targetGUID ?? ''))?.name ?? '',
        rater: users.get(keyOf(coding.creatingUser || selections[index].creatingUser)),
      }));
    });
    return [
      {
        id,
        text,
        tags,
        fields: fieldsOf([...(cases.get(keyOf(source.guid)) ?? []), source], variables),
      },
    ];
  });
  if (texts.length === 0)
    throw new Refusal(`${file.name} has no text documents. Choose a project that has some.`);
  return { groups: [...groups.values()], texts, notes: leftOut(project, sources, texts.length) };
}
