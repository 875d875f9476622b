// The options that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_VERSION, VERSIONS } from '#given';
import { COLLECTORS } from '../heap/collectors';

export function pythonOption(): Option {
  return new Option('--python <version>', 'the CPython to model')
    .choices(VERSIONS)
    .default(DEFAULT_VERSION);
}

export function collectorOption(): Option {
  return new Option('--collector <name>', "CPython's collector, or a model of PyPy's or the JVM's")
    .choices(COLLECTORS)
    .default('cpython');
}

export function thresholdOption(): Option {
  return new Option('--threshold <count>', "generation 0's threshold at the start").argParser(
    (text) => {
      if (/^\d+$/.test(text) && Number(text) < 2 ** 31) return Number(text);
      throw new InvalidArgumentError('It must be a whole number from 0 to 2147483647.');
    },
  );
}

export function referenceOption(): Option {
  return new Option('--reference', 'use the reference for every chapter').default(false);
}

const USUAL_TIME_LIMIT = 300;

export function timeLimitOption(): Option {
  return new Option('--time-limit <seconds>', 'stop the program after this long, or never if 0')
    .default(USUAL_TIME_LIMIT)
    .argParser((text) => {
      if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
      throw new InvalidArgumentError('It must be a number of seconds, below a million.');
    });
}

/** Lets an option be given several times. Its value becomes a list. */
export function repeatable(option: Option): Option {
  const parse = option.parseArg!;
  const { defaultValue } = option;
  const unset: unknown[] = defaultValue === undefined ? [] : [defaultValue];
  option.description += '; may be repeated';
  return option
    .default(unset, defaultValue ?? "the version's own")
    .argParser((text, earlier: unknown[]) => [
      ...(earlier === unset ? [] : earlier),
      parse(text, undefined),
    ]);
}

/** Reads an option that says how many. */
export function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be 1 or more.');
}
