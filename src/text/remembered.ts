const MOST_REMEMBERED = 100_000;

/** Remembers a function's answers. It starts afresh when full, so its memory is bounded. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size >= MOST_REMEMBERED) answers.clear();
      answers.set(key, (answer = compute(key)));
    }
    return answer;
  };
}

/**
 * Remembers the last answer about each subject for as long as that lives, until the arguments change.
 * They, or what `keyOf` makes of them, are compared as JSON.
 */
export function lastAnswer<Subject extends object, Args extends unknown[], Value>(
  compute: (subject: Subject, ...args: Args) => Value,
  keyOf: (subject: Subject, ...args: Args) => unknown = (_, ...args) => args,
): (subject: Subject, ...args: Args) => Value {
  const last = new WeakMap<Subject, { key: string; value: Value }>();
  return (subject, ...args) => {
    const key = JSON.stringify(keyOf(subject, ...args));
    if (last.get(subject)?.key !== key)
      last.set(subject, { key, value: compute(subject, ...args) });
    return last.get(subject)!.value;
  };
}
