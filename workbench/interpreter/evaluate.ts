import type { DictObject } from '#given';
import type { Code } from './compiler/code';
import { compile } from './compiler/compile';
import { getByName, isDict, setByName } from './core/dicts';
import { error, typeError, unsupported } from './core/errors';
import type { Runtime } from './core/runtime';
import { isBytes, isStr } from './core/strings';
import { type PyObject, typeName } from './core/types';
import { loadCode } from './machine/code-objects';
import { execute } from './machine/execute';
import { checkDepth, newFrame } from './machine/frame-lifetime';
import { callingFrame } from './core/callers';
import { localsOf } from './machine/variables';
import { Refusal } from './refusal';
import type { PythonParser } from './syntax/parser';

/** Runs a module's code among these variables, which are borrowed. */
export function runCode(
  rt: Runtime,
  code: Code,
  globals: DictObject,
  namespace: PyObject,
): PyObject {
  checkDepth(rt);
  return rt.consume(loadCode(rt, code), (object) =>
    execute(rt, newFrame(rt, object, globals, rt.own(namespace), null)),
  );
}

/** `exec` and `eval`. */
export function evaluate(
  rt: Runtime,
  parser: PythonParser,
  mode: 'exec' | 'eval',
  source: PyObject,
  given: PyObject,
  locals: PyObject,
): PyObject {
  if (source.type === rt.types.code || (!isStr(rt, source) && isBytes(rt, source)))
    throw unsupported(`${mode} of ${typeName(source)} objects`);
  if (!isStr(rt, source))
    throw typeError(rt, `${mode}() arg 1 must be a string, bytes or code object`);
  const globals = given === rt.none ? callingFrame(rt).globals : given;
  if (!isDict(rt, globals))
    throw typeError(rt, `${mode}() globals must be a dict, not ${typeName(globals)}`);
  if (getByName(rt, globals, '__builtins__') === null)
    setByName(rt, globals, '__builtins__', rt.builtins);

  const code = compileString(rt, parser, mode, source.body.value, source.type === rt.types.bytes);
  const namespace =
    locals !== rt.none
      ? rt.own(locals)
      : given !== rt.none
        ? rt.own(given)
        : localsOf(rt, callingFrame(rt));
  return rt.consume(namespace, () => runCode(rt, code, globals, namespace));
}

function compileString(
  rt: Runtime,
  parser: PythonParser,
  mode: 'exec' | 'eval',
  text: string,
  isBytes: boolean,
): Code {
  if (text.includes('\0')) throw error(rt, ...rt.profile.syntax.nulInString);
  const trimmed = mode === 'eval' ? text.trimStart() : text;
  const source = isBytes
    ? Uint8Array.from(trimmed, (character) => character.charCodeAt(0))
    : trimmed;
  try {
    return compile(parser, source, '<string>', rt.profile, mode);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    // The line that matters to the reader is the one that calls `exec`, not the one in the string.
    if (thrown.kind === 'unsupported') throw new Refusal(thrown.kind, thrown.message);
    throw error(rt, thrown.kind, `${thrown.message} (<string>, line ${thrown.line})`);
  }
}
