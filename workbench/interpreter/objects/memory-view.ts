import type { Container } from '#given';
import { newContainer } from '../core/allocation';
import { containerType, type TypeDefinition } from '../core/define';
import { error, replaceField, typeError, unsupported, valueError } from '../core/errors';
import { newInt } from '../core/numbers';
import { toIndex } from '../core/protocols';
import { type Runtime, shownAddress } from '../core/runtime';
import { listOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { fitSlice, isSlice } from '../core/slices';
import { isBytes, newBytes } from '../core/strings';
import { type PyObject, typeName } from '../core/types';
import { bytesOf, isBytearray } from './bytes-buffer';
import { toByte } from './bytes-conversion';

/** One loan of an object's bytes. A view and all its slices share it. */
type Loan = Container<{ lender: PyObject }>;

interface ViewBody {
  /** Null once the view is released. */
  loan: Loan | null;
  readonly start: number;
  readonly length: number;
}

const SIGNATURE = new NativeSignature('memoryview(object!)');

const loanType = containerType<{ lender: PyObject }>((rt) => ({
  name: 'managedbuffer',
  size: 112,
  owns: ['lender'],
  dealloc({ body: { lender } }): void {
    if (isBytearray(lender)) lender.body.loans -= 1;
    rt.drop(lender);
  },
}));

function lenderOf(rt: Runtime, { loan }: ViewBody): PyObject {
  if (loan === null) throw valueError(rt, 'operation forbidden on released memoryview object');
  return loan.body.lender;
}

function contents(rt: Runtime, view: ViewBody): string {
  return bytesOf(rt, lenderOf(rt, view))!.slice(view.start, view.start + view.length);
}

function subview(rt: Runtime, view: ViewBody, start: number, length: number): PyObject {
  lenderOf(rt, view);
  return newContainer(rt, rt.once(memoryViewType), {
    loan: rt.own(view.loan!),
    start: view.start + start,
    length,
  });
}

function spanOf(
  rt: Runtime,
  { length }: ViewBody,
  key: PyObject,
): { start: number; count: number } {
  if (isSlice(rt, key)) {
    const span = fitSlice(rt, key.body, length);
    if (span.step !== 1) throw unsupported('a memoryview with a step');
    return span;
  }
  const index = toIndex(rt, key);
  if (index < -length || index >= length)
    throw error(rt, 'IndexError', 'index out of bounds on dimension 1');
  return { start: (index + length) % length, count: 1 };
}

/** Python 3's view of bytes or a bytearray. */
export const memoryViewType: TypeDefinition = containerType<ViewBody>((rt) => ({
  name: 'memoryview',
  size: 168,
  owns: ['loan'],
  weakReferenceable: true,
  construct(type, args, keywords): PyObject {
    const [lender] = SIGNATURE.bind(rt, args, keywords);
    if (lender.type === type)
      return subview(rt, lender.body as ViewBody, 0, (lender.body as ViewBody).length);
    if (!isBytearray(lender) && !isBytes(rt, lender))
      throw unsupported(`a memoryview of a ${typeName(lender)}`);
    if (isBytearray(lender)) lender.body.loans += 1;
    const loan = newContainer(rt, rt.once(loanType), { lender: rt.own(lender) });
    return newContainer(rt, type, { loan, start: 0, length: lender.body.length });
  },
  repr: (self) => `<${self.body.loan === null ? 'released ' : ''}memory at ${shownAddress(self)}>`,
  length: ({ body }) => (lenderOf(rt, body), body.length),
  compare(self, other, operator): boolean | undefined {
    const theirs =
      other.type === self.type ? contents(rt, other.body as ViewBody) : bytesOf(rt, other);
    if (theirs === null || (operator !== '==' && operator !== '!=')) return undefined;
    return (contents(rt, self.body) === theirs) === (operator === '==');
  },
  getItem({ body }, key): PyObject {
    const lender = lenderOf(rt, body);
    const { start, count } = spanOf(rt, body, key);
    if (isSlice(rt, key)) return subview(rt, body, start, count);
    const position = body.start + start;
    return newInt(
      rt,
      isBytearray(lender) ? lender.body.at(position) : bytesOf(rt, lender)!.charCodeAt(position),
    );
  },
  setItem({ body }, key, value): void {
    const lender = lenderOf(rt, body);
    if (!isBytearray(lender)) throw typeError(rt, 'cannot modify read-only memory');
    if (value === null) throw typeError(rt, 'cannot delete memory');
    const { start, count } = spanOf(rt, body, key);
    const bytes = isSlice(rt, key) ? bytesOf(rt, value) : toByte(rt, value);
    if (bytes?.length !== count)
      throw unsupported('assigning anything but as many bytes to a memoryview');
    lender.body.replace(body.start + start, body.start + start + count, bytes);
  },
  members: () => ({
    attributes: {
      obj: ({ body }) => rt.own(lenderOf(rt, body)),
      nbytes: ({ body }) => body.length,
      readonly: ({ body }) => !isBytearray(lenderOf(rt, body)),
    },
    methods: {
      'tobytes()': ({ body }) => newBytes(rt, contents(rt, body)),
      'tolist()': ({ body }) =>
        listOfOwned(
          rt,
          [...contents(rt, body)].map((byte) => newInt(rt, byte.charCodeAt(0))),
        ),
      'release()': ({ body }) => replaceField(rt, body, 'loan', null),
      '__enter__()': (self) => rt.own(self),
      '__exit__(type, value, traceback)': ({ body }) => replaceField(rt, body, 'loan', null),
    },
  }),
}));
