import { callMethod, findAttribute, getAttribute } from '../core/attributes';
import { builtinType } from '../core/define';
import { typeError } from '../core/errors';
import { forEach } from '../core/iteration';
import { str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isStr, newStr } from '../core/strings';
import { type PyObject, typeName } from '../core/types';

type StreamName = 'stdout' | 'stderr';

/** `sys.stdout` or `sys.stderr`, borrowed. */
export function newStream(rt: Runtime, name: StreamName): PyObject {
  return rt.staticObject(rt.once(streamType), name);
}

const streamType = builtinType<StreamName>((rt) => {
  const isFile = rt.profile.values.strIsBytes;
  const write = ({ body }: PyObject<StreamName>, text: PyObject): number | undefined => {
    if (!isStr(rt, text)) {
      throw typeError(
        rt,
        isFile
          ? 'expected a string or other character buffer object'
          : `write() argument must be str, not ${typeName(text)}`,
      );
    }
    rt.services.write(body, printable(rt, text));
    return isFile ? undefined : [...text.body.value].length;
  };
  return {
    name: isFile ? 'file' : 'TextIOWrapper',
    module: isFile ? undefined : '_io',
    size: 192,
    members: () => ({
      methods: {
        'write(text)'(self, text): number | undefined {
          rt.once(owedSpaces).delete(self);
          return write(self, text);
        },
        'writelines(lines)': (self, lines) =>
          void forEach(rt, lines, (line) => void write(self, line)),
        'flush()': () => undefined,
        'isatty()': () => false,
      },
      attributes: { encoding: () => 'utf-8', name: ({ body }) => `<${body}>` },
    }),
  };
});

/** `str(value)`, except that Python 2's `unicode` goes out as UTF-8, as it does on a terminal. */
export function printable(rt: Runtime, value: PyObject): string {
  if (value.type !== rt.types.text || rt.types.str === rt.types.text || !isStr(rt, value))
    return str(rt, value);
  return Array.from(new TextEncoder().encode(value.body.value), (byte) =>
    String.fromCharCode(byte),
  ).join('');
}

/** Lends `use` the file to print to: the one given or, for None, whatever `sys.stdout` is now. */
export function withFile(
  rt: Runtime,
  file: PyObject,
  use: (file: PyObject) => void,
  fallback: StreamName = 'stdout',
): void {
  const target =
    file === rt.none ? getAttribute(rt, rt.services.importModule('sys'), fallback) : rt.own(file);
  rt.consume(target, () => target !== rt.none && use(target));
}

export function writeTo(rt: Runtime, file: PyObject, text: string): void {
  if (file.type === rt.once(streamType)) rt.services.write(file.body as StreamName, text);
  else rt.consume(newStr(rt, text), (string) => rt.drop(callMethod(rt, file, 'write', [string])));
}

export function flush(rt: Runtime, file: PyObject): void {
  const method = findAttribute(rt, file, 'flush');
  rt.drop(method);
  if (method !== null) rt.drop(callMethod(rt, file, 'flush'));
}

/** The files on which Python 2's `print` owes a space before its next item: their `softspace`. */
export const owedSpaces = (): WeakSet<PyObject> => new WeakSet();
