// Programs that call builtins, methods and module functions with arguments that nobody expects.
import { PROFILES, type Version } from '#given';
import { type Choose, dialectOf, expand, type Grammar } from '../differential/grammar';
import type { PythonParser } from '../interpreter';
import {
  MISCHIEF,
  NEWER_OBJECTS,
  NUMBERS,
  OBJECTS,
  ORDINARY,
  PRELUDE,
  STRINGS,
} from './odd-values';
import { type Attribute, attributesOf } from './survey';

const MODULES = `abc array atexit collections contextlib copy functools gc inspect io itertools math
  operator pprint sys time traceback types weakref`.split(/\s+/);
const NEWER_MODULES = ['dataclasses', 'enum'];
const SWEEPS_IN_A_PROGRAM = 8;

const GRAMMAR: Grammar = {
  act: ['quiet', 'empty', 'empty', 'grow', 'fail', 'gc.collect'],
  number: NUMBERS,
  string: STRINGS,
  mischief: MISCHIEF,
  ordinary: ORDINARY,
  value: '$ordinary $ordinary $number $number $string $mischief $mischief $object $nest'.split(' '),
  nest: [
    '[$value]',
    '($value, $value)',
    '{$string: $value}',
    '[($value, $value)]',
    'blank($class)',
  ],
  keyword: `key reverse default start step base sep end file maxsplit maxlen repeat fillvalue func
    initial encoding errors strict signed ndigits limit generation width __proto__`.split(/\s+/),
  arguments: [
    '',
    '$value',
    '$value, $value',
    '$keyword=$value',
    '$value, $keyword=$value',
    '*$value',
    '**$value',
  ],
  operator: '+ - * / // % ** << >> & | ^ < == >= in'.split(' '),
  class: ['list', 'type($object)', 'type($object)', '$function'],
  callee: ['$function', '$function', '$builtin', '$method', '$method', '$special', '$misapplied'],
  lines: [
    `sweep($act, lambda: $callee${', lambda: $value'.repeat(8)})\n${'attempt($act, lambda: $job)\n'.repeat(2)}`,
  ],
  job: [
    '$callee($arguments)',
    '($value) $operator ($value)',
    '($mischief) $operator ($mischief)',
    '($value)[$value:$value:$value]',
    'operator.setitem($mischief, slice($value, $value), $value)',
    '($value)($arguments)',
    '(lambda o, name: [setattr(o, name, $value), repr(o), delattr(o, name), repr(o)])($attribute)',
    '(lambda o: [setattr(o, $dunder, $value), repr(o), o($arguments)])($object)',
    'type($string, ($class,), {$dunder: $value})($arguments)',
    '$string % ($value)',
    'format($value, $string)',
  ],
  // The interpreter looks these up for itself, even after the program's last line.
  meddling: [
    'pass',
    'sys.$setting = $value',
    'sys.$setting = $mischief',
    'del sys.$setting',
    'sys.modules[$loaded] = $value',
    'sys.modules.pop($loaded, 0)',
    'gc.callbacks.append($value)',
    'atexit.register($callee, $value)',
    'Plain.__del__ = $value',
    'kept.r = weakref.ref(kept, $callee)',
  ],
  setting: 'stdout stderr __stdout__ excepthook unraisablehook modules'.split(' '),
  loaded: ["'sys'", "'__main__'", "'builtins'", "'gc'", "'weakref'", "'itertools'"],
  ending: [
    'from gc import *; import weakref; print(kept)',
    'raise $value',
    'raise KeyError($value)',
    'sys.exit($value)',
    'e = KeyError(); e.$field = $value; raise e',
    'e = KeyError(); e.$field = (e,); raise e',
    'exec("x = y", $value, $value)',
    'with $value as x: pass',
    'class C($value): pass',
    'a, b = $value',
  ],
  field: 'args __notes__ __context__ __cause__ __traceback__ __class__'.split(' '),
  dunder:
    `class dict name bases slots new init del getattr getattribute defaults code hash eq get mro
    traceback context cause doc module qualname kwdefaults abstractmethods reduce_ex`
      .split(/\s+/)
      .map((name) => `'__${name}__'`),
};

/** Asks the model what there is to call, and returns a writer of programs that call it. */
export function oddCalls(version: Version, parser: PythonParser): (choose: Choose) => string {
  const dialect = dialectOf(PROFILES[version]);
  const modules = dialect === 'python3' ? [...MODULES, ...NEWER_MODULES] : MODULES;
  const prelude = PRELUDE.replace('$imports', `import ${modules.join(', ')}`);

  const survey = (subjects: readonly string[]): Attribute[] =>
    attributesOf(subjects, prelude, version, parser);
  const attributes = survey(dialect === 'python3' ? [...OBJECTS, ...NEWER_OBJECTS] : OBJECTS);
  const methods = attributes.map(([subject, name]) => `(${subject}).${name}`);
  const isPublic = (name: string): boolean => !/__$|Error$|Warning$/.test(name);
  const grammar: Grammar = {
    ...GRAMMAR,
    object: [...new Set(attributes.map(([subject]) => subject))],
    attribute: attributes.map(([subject, name]) => `${subject}, '${name}'`),
    method: methods.filter(isPublic),
    // A method of a class, with any object as `self`, or of an instance that was never initialized.
    misapplied: attributes.flatMap(([subject, name]) => [
      `type(${subject}).${name}`,
      `blank(type(${subject})).${name}`,
    ]),
    special: methods.filter((method) => !isPublic(method)),
    function: survey(modules)
      .map((path) => path.join('.'))
      .filter(isPublic),
    builtin: survey(['__builtins__'])
      .map(([, name]) => name)
      .filter(isPublic),
  };
  const calls = `${'$lines'.repeat(SWEEPS_IN_A_PROGRAM)}\nfill($act)\n$meddling\n$ending\n`;
  const future = 'from __future__ import print_function\n';
  return (choose) => future + prelude + expand(calls, grammar, new Set([dialect]), choose);
}
