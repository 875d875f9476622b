import { accessSync, constants, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import type { Version } from '#given';
import type { Collector } from '../heap/collectors';
import { runProgram } from '../interpreter';
import { drawPlot, measure, setupsOf, summarize, tableOf } from '../plot';
import { EXIT } from './exit-codes';
import { describeFileError, type SessionOptions, withSession } from './with-program';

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
    const succeeds = (write: () => void): boolean => {
      try {
        write();
        return true;
      } catch (error) {
        say(`cannot write ${out}: ${describeFileError(error)}`);
        return false;
      }
    };
    // A mistyped folder should not cost a long run.
    if (!succeeds(() => accessSync(dirname(out), constants.F_OK))) return EXIT.refused;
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
    if (!succeeds(() => writeFileSync(out, text))) return EXIT.refused;
    say(`wrote ${out}`);
    return exitCodes.find((exitCode) => exitCode !== 0) ?? 0;
  });
}
