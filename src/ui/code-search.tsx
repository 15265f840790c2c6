import { useId, useRef, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { parseCode } from '../text/icd-codes.ts';
import styles from './code-panel.module.css';
import { TextInput } from './inputs.tsx';
import { Hint } from './text.tsx';

export interface Found {
  code: string;
  title: string;
  /** The term that matched, which may be the title. */
  term: string;
}

interface CodeSearchProps {
  ref: Ref<HTMLInputElement>;
  search: (query: string) => Promise<Found[]>;
  onPick: (code: string) => void;
  onLeave: () => void;
  /** Shown while nothing is being searched for. */
  children: ReactNode;
}

/** A well-formed code can always be given, since no dictionary has every national code. */
function withTyped(query: string, found: Found[]): Found[] {
  const code = parseCode(query);
  if (!code || !/\d/.test(code.slice(1, 3)) || found.some((one) => one.code === code)) return found;
  return [...found, { code, title: 'Not in the dictionary', term: '' }];
}

const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: 'nearest' });

export function CodeSearch({ ref, search, onPick, onLeave, children }: CodeSearchProps) {
  const id = useId();
  const [query, setQuery] = useState('');
  const [found, setFound] = useState<Found[] | string>('Searching…');
  const [active, setActive] = useState(0);
  const asked = useRef<Promise<Found[]>>(undefined);
  const options = query.trim() && typeof found !== 'string' ? found : [];

  function type(typed: string): void {
    setQuery(typed);
    setActive(0);
    asked.current = undefined;
    if (!typed.trim()) return setFound('Searching…');
    const asking = (asked.current = search(typed).then((some) => withTyped(typed, some)));
    const show = (answer: typeof found) => asked.current === asking && setFound(answer);
    asking.then(
      (some) => show(some.length > 0 ? some : 'No code has those words. Try others, or a code.'),
      () => show('The search failed. Try again.'),
    );
  }

  function leave(picked?: Found): void {
    if (picked) onPick(picked.code);
    type('');
    onLeave();
  }

  /** Enter may come before the answer, and must not pick from an earlier one. */
  async function pickActive(): Promise<void> {
    const asking = asked.current;
    const picked = (await asking?.catch(() => []))?.at(active);
    if (picked && asked.current === asking) leave(picked);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) setActive(Math.max(0, Math.min(active + by, options.length - 1)));
    else if (event.key === 'Enter') void pickActive();
    else if (event.key === 'Escape') leave();
    else return;
    event.preventDefault();
  }

  return (
    <>
      <TextInput
        hideLabel
        ref={ref}
        label="Find a code"
        placeholder="Find a code or term (/)"
        role="combobox"
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={options.length > 0 ? `${id}-${active}` : undefined}
        value={query}
        onChange={type}
        onKeyDown={onKeyDown}
      />
      {!query.trim() && children}
      {query.trim() && typeof found === 'string' && <Hint>{found}</Hint>}
      {options.length > 0 && (
        <div id={id} role="listbox" aria-label="Codes found" tabIndex={0} className={styles.list}>
          {options.map((option, at) => (
            <button
              key={option.code}
              ref={at === active ? reveal : undefined}
              id={`${id}-${at}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              className={styles.found}
              onClick={() => leave(option)}
            >
              <b>{option.code}</b> {option.title}
              {option.term !== option.title && <small>{option.term}</small>}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
