/** Runs Claimbench's command line and its peers, each of which prints one JSON value. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'dist/cli/main.js');

/** A file in the folder of public data, which lies beside the project unless CLAIMBENCH_DATA says otherwise. */
export function dataFile(name: string): string {
  return resolve(process.env.CLAIMBENCH_DATA ?? join(ROOT, '../shared/data'), name);
}

export function runJson<Result>(program: string, args: string[], env = process.env): Result {
  const output = execFileSync(program, args, {
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output) as Result;
}

export function claimbench<Result>(...args: string[]): Result {
  return runJson(process.execPath, [CLI, ...args]);
}

/** The conda environment named by CLAIMBENCH_PEERS, or one made on first use. */
function peerEnvironment(): string {
  const prefix = process.env.CLAIMBENCH_PEERS ?? join(ROOT, 'bench/.peers');
  if (!existsSync(join(prefix, 'bin'))) {
    const specification = join(ROOT, 'bench/peers/environment.yml');
    execFileSync('micromamba', ['create', '-y', '-p', prefix, '-f', specification], {
      stdio: 'inherit',
    });
  }
  return prefix;
}

/** Runs a Python or R script from `bench/peers`, with its numeric libraries held to `threads`. */
export function peer<Result>(script: string, args: string[], threads = 1): Result {
  const program = join(peerEnvironment(), 'bin', script.endsWith('.R') ? 'Rscript' : 'python');
  return runJson(program, [join(ROOT, 'bench/peers', script), ...args], {
    ...process.env,
    // Either would hold a current numpy to an old, slower kernel.
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
    OMP_NUM_THREADS: String(threads),
    OPENBLAS_NUM_THREADS: String(threads),
  });
}
