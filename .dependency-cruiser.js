/** A folder imports only from those before it. */
const pure = ['math', 'table', 'text', 'ml', 'project', 'formats', 'analyses'];
const layers = [...pure, 'storage', 'workers', 'state', 'ui', 'screens', 'app', 'cli'];

const folders = (names) => `^src/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        rule(
          `${layer}-imports-upward`,
          { path: folders([layer]) },
          { path: folders(layers.slice(index + 1)) },
        ),
      ),
    rule(
      'screens-stand-alone',
      { path: '^src/screens/([^/]+)/' },
      { path: '^src/screens/', pathNot: '^src/screens/$1/' },
    ),
    rule(
      'ui-takes-props-only',
      { path: folders(['ui']) },
      { path: folders(['storage', 'workers', 'state']) },
    ),
    rule(
      'cli-has-no-page',
      { path: folders(['cli']) },
      { path: folders(['state', 'ui', 'screens', 'app']) },
    ),
    rule(
      'pure-has-no-interface',
      { path: folders(pure) },
      { path: 'node_modules/(react|react-dom|zustand|idb|comlink)/' },
    ),
    rule('pure-has-no-node', { path: folders(pure) }, { dependencyTypes: ['core'] }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
