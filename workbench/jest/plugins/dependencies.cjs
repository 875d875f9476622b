module.exports = require('./load.cjs')('dependencies.ts');
