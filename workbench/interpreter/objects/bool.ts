import { builtinType } from '../core/define';
import { digitBytes, type Integer, type IntObject } from '../core/numbers';
import { isTrue } from '../core/operators';
import { NativeSignature } from '../core/signature';
import { intBinary } from './int-operators';

const SIGNATURE = new NativeSignature('bool(x?)');

function show(self: IntObject): string {
  return self.body === 0 ? 'False' : 'True';
}

export const boolType = builtinType<Integer>((rt) => ({
  name: 'bool',
  base: rt.types.int,
  size: rt.types.int.size,
  construct(_type, args, keywords) {
    const [value] = SIGNATURE.bind(rt, args, keywords);
    return rt.newBool(value !== undefined && isTrue(rt, value));
  },
  repr: show,
  str: show,
  binary(self, other, operator, reflected) {
    const result = intBinary(rt, self, other, operator, reflected);
    if (other.type !== rt.types.bool || !'&|^'.includes(operator)) return result;
    return rt.consume(result!, ({ body }) => rt.newBool(body !== 0));
  },
  sizeOf: (self) => rt.types.int.size + digitBytes(rt, rt.types.int, self.body),
}));
