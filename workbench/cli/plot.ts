import { basename } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import type { Version } from '#given';
import type { Collector } from '../heap/collectors';
import { runProgram } from '../interpreter';
import { drawPlot, measure, setupsOf, summarize, tableOf } from '../plot';
import { EXIT } from './exit-codes';
import { checkOutFolder, writeOutFile } from './out-file';
import { type SessionOptions, withSession } from './session';

export interface PlotOptions extends SessionOptions {
  readonly out: string;
  readonly python: readonly Version[];
  readonly threshold: readonly number[];
  readonly collector: readonly Collector[];
}

/** `heap-kata plot`. Returns the exit code: that of the first run to fail, if any does. */
export function plot(fileName: string, options: PlotOptions): Promise<number> {
  const { out, python, collector, threshold } = options;
  return withSession(fileName, options, ({ prepare, say }) => {
    // A mistyped folder should not cost a long run.
    if (!checkOutFolder(out, say)) return EXIT.refused;
    if (threshold.length > 0 && !collector.includes('cpython')) {
      say('--threshold has no effect, as only the cpython collector has one.');
    }

    const exitCodes: number[] = [];
    const timelines = setupsOf(python, collector, threshold).map((setup) => {
      const program = prepare(setup.version, setup.collector);
      const timeline = measure(setup, program.heap, (atEnd) => {
        exitCodes.push(runProgram({ ...program, atEnd }));
      });
      say(summarize(timeline));
      return timeline;
    });

    const text = /\.csv$/i.test(out)
      ? stringify(tableOf(timelines))
      : drawPlot(`Modelled memory of ${basename(fileName)}`, timelines);
    if (!writeOutFile(out, text, say)) return EXIT.refused;
    return exitCodes.find((exitCode) => exitCode !== 0) ?? 0;
  });
}
