import type { Version } from './version';

/** What the compiler accepts, and the code that it makes. */
export interface SyntaxRules {
  /** Whether `print` and `exec` are statements. */
  readonly printStatement: boolean;
}

const v27: SyntaxRules = { printStatement: true };
const v37: SyntaxRules = { ...v27, printStatement: false };
const v39: SyntaxRules = { ...v37 };
const v314: SyntaxRules = { ...v39 };

export const syntax: Record<Version, SyntaxRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
