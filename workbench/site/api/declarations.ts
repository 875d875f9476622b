import type { DeclarationReflection, SignatureReflection, TypeParameterReflection } from 'typedoc';

/** The longest signature that stays on one line. */
const WIDTH = 76;

/** An export or a member as TypeScript declares it, without any body. */
export function declarationOf(reflection: DeclarationReflection): string {
  const { name, flags, type, defaultValue, signatures, getSignature, parent } = reflection;
  const isMember = parent?.isDeclaration() ?? false;
  const prefix = flags.isStatic ? 'static ' : '';

  if (signatures !== undefined) {
    const head = isMember ? `${prefix}${name}${flags.isOptional ? '?' : ''}` : `function ${name}`;
    return signatures.map((signature) => signatureOf(head, signature)).join('\n');
  }
  if (getSignature !== undefined) return signatureOf(`get ${name}`, getSignature);
  if (isMember) {
    const modifiers = prefix + (flags.isReadonly ? 'readonly ' : '');
    return `${modifiers}${name}${flags.isOptional ? '?' : ''}: ${type}`;
  }
  if (flags.isConst) {
    const isPlain = defaultValue !== undefined && defaultValue !== '...';
    return isPlain ? `const ${name} = ${defaultValue}` : `const ${name}: ${type}`;
  }
  const named = name + typeParametersOf(reflection.typeParameters);
  if (type !== undefined) return `type ${named} = ${type}`;

  const { children = [], extendedTypes = [], implementedTypes = [] } = reflection;
  const isClass = children.some((child) => child.name === 'constructor');
  return [
    `${isClass ? 'class' : 'interface'} ${named}`,
    ...(extendedTypes.length > 0 ? [`extends ${extendedTypes.join(', ')}`] : []),
    ...(implementedTypes.length > 0 ? [`implements ${implementedTypes.join(', ')}`] : []),
  ].join(' ');
}

function signatureOf(head: string, signature: SignatureReflection): string {
  const parameters = (signature.parameters ?? []).map(({ name, flags, type, defaultValue }) => {
    const isOptional = flags.isOptional || defaultValue !== undefined;
    return `${flags.isRest ? '...' : ''}${name}${isOptional ? '?' : ''}: ${type}`;
  });
  const [start, end] =
    head === 'constructor'
      ? [`${head}(`, ')']
      : [`${head}${typeParametersOf(signature.typeParameters)}(`, `): ${signature.type}`];
  const line = start + parameters.join(', ') + end;
  if (line.length <= WIDTH) return line;
  return [start, ...parameters.map((parameter) => `  ${parameter},`), end].join('\n');
}

function typeParametersOf(parameters: readonly TypeParameterReflection[] = []): string {
  const written = parameters.map(({ name, type }) => (type ? `${name} extends ${type}` : name));
  return written.length > 0 ? `<${written.join(', ')}>` : '';
}
