import type { Container } from '#given';
import { newContainer } from '../core/allocation';
import { containerType } from '../core/define';
import { typeError, unsupported, valueError } from '../core/errors';
import { forEach } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { withRoomFor } from '../core/sizes';
import { isText, newText } from '../core/strings';
import { type PyObject, typeName } from '../core/types';
import { typesByName } from '../objects/library';
import { listFrom } from '../objects/list-extend';
import { refuseOptions } from './python-written';

// CPython keeps the text outside any object, and `sys.getsizeof` does not report it.

class TextBuffer {
  characters: string[] = [];
  position = 0;
  closed = false;

  write(rt: Runtime, text: string): number {
    const start = this.position;
    if (text !== '') withRoomFor(rt, start + text.length);
    for (const character of text) {
      while (this.characters.length < this.position) this.characters.push('\0');
      this.characters[this.position++] = character;
    }
    return this.position - start;
  }

  readUpTo(end: number): string {
    const part = this.characters.slice(this.position, end);
    this.position += part.length;
    return part.join('');
  }

  readLine(): string {
    return this.readUpTo(this.characters.indexOf('\n', this.position) + 1 || Infinity);
  }
}

const SIGNATURE = new NativeSignature('StringIO(initial_value=, newline=)');

function opened(rt: Runtime, { body }: Container<TextBuffer>): TextBuffer {
  if (body.closed) throw valueError(rt, 'I/O operation on closed file');
  return body;
}

function textOf(rt: Runtime, text: PyObject): string {
  if (isText(rt, text)) return text.body.value;
  const wanted = rt.profile.values.strIsBytes ? 'unicode' : 'string';
  throw typeError(rt, `${wanted} argument expected, got '${typeName(text)}'`);
}

const stringIoType = containerType<TextBuffer>((rt) => ({
  name: 'StringIO',
  module: '_io',
  size: 120,
  hasDict: true,
  subclassable: true,
  weakReferenceable: true,
  construct: (type) => newContainer(rt, type, new TextBuffer()),
  initialize({ body }, args, keywords): void {
    const [initial = rt.none, newline] = SIGNATURE.bind(rt, args, keywords);
    refuseOptions('StringIO', { newline });
    body.characters = initial === rt.none ? [] : [...textOf(rt, initial)];
  },
  next(self): PyObject | null {
    const line = opened(rt, self).readLine();
    return line === '' ? null : newText(rt, line);
  },
  members: () => ({
    attributes: { closed: ({ body }) => body.closed },
    methods: {
      'write(text)': (self, text) => opened(rt, self).write(rt, textOf(rt, text)),
      'writelines(lines)': (self, lines) =>
        void forEach(rt, lines, (line) => void opened(rt, self).write(rt, textOf(rt, line))),
      'readlines()': (self) => listFrom(rt, self),
      'getvalue()': (self) => newText(rt, opened(rt, self).characters.join('')),
      'read(size?)'(self, size = rt.none): PyObject {
        const count = size === rt.none ? -1 : toIndex(rt, size);
        const end = count < 0 ? Infinity : self.body.position + count;
        return newText(rt, opened(rt, self).readUpTo(end));
      },
      'readline()': (self) => newText(rt, opened(rt, self).readLine()),
      'tell()': (self) => opened(rt, self).position,
      'seek(position, whence?)'(self, position, whence?: PyObject): number {
        if (toIndex(rt, position) < 0 || (whence !== undefined && toIndex(rt, whence) !== 0))
          throw unsupported('seeking from anywhere but the start');
        return (opened(rt, self).position = toIndex(rt, position));
      },
      'truncate(size?)'(self, size = rt.none): number {
        const length = size === rt.none ? self.body.position : toIndex(rt, size);
        opened(rt, self).characters.splice(length);
        return length;
      },
      'flush()': () => undefined,
      'close()': ({ body }) => void (body.closed = true),
      '__enter__()': (self) => rt.own(self),
      '__exit__(type, value, traceback)': ({ body }) => void (body.closed = true),
    },
  }),
}));

export const ioModule: ModuleDefinition = (rt) => ({ types: typesByName(rt, stringIoType) });
