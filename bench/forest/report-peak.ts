/** Loaded before the command line, to print its peak memory as it ends. */
import { peakMegabytes } from '../support/peak-memory.ts';

process.on('exit', () => console.error(peakMegabytes()));
