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
