// Node tries extensions in the order of their registration, so `name.json` would hide `name.ts`.
// Registering JSON again gives the order that esbuild and jest use.
const loadJson = require.extensions['.json'];
Reflect.deleteProperty(require.extensions, '.json');
require.extensions['.json'] = loadJson;
