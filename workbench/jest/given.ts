// What `#given` is under jest. Compiled alone, `export *` makes each name a chain of getters, which
// every `instanceof Container` would pay for. This is the same names as plain properties.
import * as given from '../../chapters/given';

module.exports = { ...given };
